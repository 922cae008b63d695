import { Ghost, Trail } from './ghost.js';
import type { Character, GameMap } from './roster.js';
import { type Rules, Run } from './run.js';

/** An index into a pair. The players see it as 1 or 2. */
export type Player = 0 | 1;
type Pair<Value> = [Value, Value];

export const otherOf = (player: Player): Player => (player === 0 ? 1 : 0);

/** What the second turn is played against. */
export interface Rival {
  readonly character: Character;
  readonly score: number;
  readonly ghost: Ghost;
}

/** Two players' choices, and their rounds. A round is a turn each on the same lanes. */
export class Match {
  readonly characters: Pair<Character>;
  readonly wins: Pair<number> = [0, 0];
  /** This round's, of the turns that are over. */
  scores: Pair<number | undefined> = [undefined, undefined];
  /** Who is choosing or playing, is about to, or played last. */
  player: Player = 0;
  rival: Rival | undefined;
  /** It changes with each round, since it helps to go second. */
  private starter: Player = 0;
  private trail = new Trail();

  constructor(
    character: Character,
    public map: GameMap,
  ) {
    this.characters = [character, character];
  }

  /** Undefined until both have played. */
  get winner(): Player | 'draw' | undefined {
    const [first, second] = this.scores;
    if (first === undefined || second === undefined) return undefined;
    if (first === second) return 'draw';
    return first > second ? 0 : 1;
  }

  /** Forgets the last round, all but who won it. */
  clearRound(): void {
    this.scores = [undefined, undefined];
    this.rival = undefined;
    this.player = this.starter;
  }

  /** Both turns of a round must have the same seed and rules. */
  beginTurn(seed: number, rules: Rules): Run {
    const { characters, player, map } = this;
    const run = new Run(seed, characters[player], { map }, { ...rules, isMatch: true });
    this.trail = new Trail();
    this.follow(run);
    return run;
  }

  /** Call it after each tick of a turn. */
  follow({ clockTicks, body }: Run): void {
    if (this.rival) this.rival.ghost.update(clockTicks);
    else this.trail.note(clockTicks, body);
  }

  endTurn({ score, character }: Run): void {
    this.scores[this.player] = score;
    const { winner } = this;
    if (winner === undefined) {
      this.rival = { character, score, ghost: new Ghost(this.trail) };
      this.player = otherOf(this.player);
      return;
    }
    if (winner !== 'draw') this.wins[winner]++;
    this.starter = otherOf(this.starter);
  }
}
