import { messageOf } from '../../../hal/input-error.js';
import { isSameJson, type Json } from '../../../hal/json.js';
import type { RunEvent } from '../timeline-messages.js';
import { type Copy, readCopies, readCopy, settleOn } from './copies.js';
import { joinScores } from './join-scores.js';
import { MAIN_SLOT, type SaveMedium, unusedSlot } from './medium.js';
import type {
  ListedSave,
  NewerSave,
  SaveAction,
  SaveList,
  SaveNote,
  SaveState,
} from './messages.js';
import { SaveNotes } from './notes.js';
import { summarise } from './summary.js';

/**
 * Keeps one run's storage where other runs keep theirs. No failure here stops play. A run replaces
 * only the save that it grew from: once another has saved, it is *behind*, and saves to a copy.
 */
export class SaveKeeper {
  /** The run's storage as it stands, saved or not. */
  data: Json = null;
  readonly notes: SaveNotes;
  /** A recording has one start-up storage for all its runs, so it takes up no other. */
  isRecorded = false;
  onChange = (): void => {};
  protected isUnsaved = false;
  /** The main save is a newer version's, or another program's. */
  protected isForeign = false;
  /** The main save that `data` grew from. */
  private base: Json = null;
  /** Set while the run is behind. */
  private newer: NewerSave | undefined;
  private offers = 0;
  /** What was last saved to a copy, and where. */
  private own: { readonly slot: string; readonly data: Json } | undefined;
  private isUnderWay = false;
  private hasCopies = false;
  /** The saves that the player was last shown. */
  private shown: readonly Json[] | undefined;

  constructor(
    protected readonly medium: SaveMedium,
    tell: (note: SaveNote) => void = () => {},
  ) {
    this.notes = new SaveNotes(tell);
    this.attempt(() => {
      this.data = this.base = this.readMain(true);
    });
  }

  get state(): SaveState {
    const { isUnsaved, hasCopies } = this;
    const newer = this.isRecorded || isUnsaved ? undefined : this.newer;
    return { notes: this.notes.list, newer, isUnsaved, hasCopies };
  }

  /** Follows all that a run does but its saving. */
  follow({ takenUp, seed, isUnderWay }: RunEvent): void {
    if (takenUp !== undefined) this.takeUp(takenUp);
    if (seed === undefined && !isUnderWay) return;
    this.isUnderWay = isUnderWay === true;
    if (seed !== undefined) this.lookForCopies();
    this.sayIfBehind();
    this.onChange();
  }

  save(data: Json): void {
    if (!this.isUnsaved && isSameJson(data, this.data)) return;
    this.data = data;
    this.refresh();
  }

  /** Looks at what others have saved, and writes whatever of this run's is still to be written. */
  refresh(): void {
    this.attempt(() => {
      const { data } = this;
      const main = this.readMain(this.hasOwn);
      const isSaved = isSameJson(main, data);
      if (isSaved) this.base = data;
      const { hasOwn } = this;
      if (isSaved || (isSameJson(main, this.base) && !this.newer?.isChosen)) {
        this.newer = undefined;
        if (hasOwn) this.medium.write(MAIN_SLOT, { data });
        this.base = data;
      } else if (!this.newer || !isSameJson(main, this.newer.storage)) {
        this.newer = { id: ++this.offers, storage: main, isChosen: false };
      }
      if (this.newer && hasOwn) this.keepApart();
      else this.dropOwnCopy();
    });
    this.sayIfBehind();
    this.onChange();
  }

  /** Offers the choice, if there are saves that await one. */
  lookForCopies(saves = this.listed()): void {
    const copies = saves.filter(({ slot }) => slot !== MAIN_SLOT);
    this.hasCopies = copies.length > 0;
    const waiting = copies.find(({ isOld }) => !isOld);
    if (!waiting) this.notes.withdraw('choice');
    else if (!this.own) {
      const text = `this game was played in two places at once, and has another save${this.medium.placeOf(waiting.slot)}`;
      this.notes.say('choice', 'choice', 'Saves differ', text);
    }
  }

  /** Does what the player asks, and gives the saves as they then are. */
  act(action: SaveAction): SaveList {
    if (action.kind !== 'list') {
      const saves = this.listed();
      const save = 'slot' in action ? saves.find(({ slot }) => slot === action.slot) : undefined;
      const data = action.kind === 'join' ? join(saves) : save?.data;
      const hasUnseen = saves.some((each) =>
        this.shown?.every((seen) => !isSameJson(seen, each.data)),
      );
      if (data === undefined || hasUnseen || (action.kind === 'delete' && !save?.isOld)) {
        throw new Error('The saves have changed meanwhile. Look again.');
      }
      if (action.kind === 'delete') this.medium.remove(action.slot);
      else this.choose(data);
    }
    const now = this.listed();
    this.lookForCopies(now);
    this.onChange();
    return this.describe(now);
  }

  /** Whether the run has stored something that the main save lacks. */
  protected get hasOwn(): boolean {
    return !isSameJson(this.data, this.base);
  }

  /** Saves to a copy, and gives its slot. */
  protected saveCopy(): string {
    const { data, medium } = this;
    const slot = this.ownSlot() ?? unusedSlot(medium, medium.apartPrefix);
    medium.write(slot, { data });
    this.own = { slot, data };
    return slot;
  }

  private choose(data: Json): void {
    settleOn(this.medium, { data });
    this.newer = { id: ++this.offers, storage: data, isChosen: true };
    this.refresh();
    if (!this.state.newer) return;
    const text = 'the game starts again with it as soon as it runs';
    this.notes.add('started', { kind: 'news', heading: 'Save chosen', text });
  }

  private takeUp(storage: Json): void {
    const text = this.newer?.isChosen
      ? 'the game has started again with the save that you chose'
      : `the game has started again with what was saved in another window${this.setAsideNote()}`;
    this.notes.withdraw('started');
    this.notes.say('started', 'news', 'Save loaded', text);
    this.data = this.base = storage;
    this.own = this.newer = undefined;
    this.refresh();
  }

  /** With no save there to lose, it is as if nobody had changed it. */
  private readMain(mayMove: boolean): Json {
    const main = this.medium.read(MAIN_SLOT);
    this.isForeign = main.kind === 'foreign';
    if (main.kind === 'foreign') throw new Error(main.why);
    // Until it is in the way it is left, since it may be half way through an edit.
    if (main.kind === 'damaged' && mayMove) {
      this.notes.say('damaged', 'problem', 'Damaged save', this.medium.setAside(main.why));
    }
    return main.kind === 'good' ? main.data : this.base;
  }

  private keepApart(): void {
    if (this.own && isSameJson(this.own.data, this.data)) return;
    const place = this.medium.placeOf(this.saveCopy());
    const text = `the save was changed by another run of the game, so this run's is kept apart${place}`;
    this.notes.withdraw('started');
    this.notes.say('choice', 'choice', 'Saves differ', text);
    this.hasCopies = true;
  }

  private dropOwnCopy(): void {
    if (!this.own) return;
    const slot = this.ownSlot();
    if (slot) this.medium.remove(slot);
    this.own = undefined;
    this.lookForCopies();
  }

  /** A choice in another window frees the slot, and a third run may have it by now. */
  private ownSlot(): string | undefined {
    const { own } = this;
    const copy = own && readCopy(this.medium, own.slot);
    return copy && isSameJson(copy.data, own.data) ? copy.slot : undefined;
  }

  /** A run that is not under way takes the newer save up by itself. */
  private sayIfBehind(): void {
    const { newer, isRecorded, notes } = this;
    if (newer && isRecorded) {
      const text =
        'the save has changed, but a recording keeps the one that it began with, so what this run saves is kept apart';
      notes.say('behind', 'problem', 'Newer save', text);
    } else if (newer && this.isUnderWay && !newer.isChosen && !this.hasOwn) {
      const text = `this game has been saved in another window; restart to play on with that save${this.setAsideNote()}`;
      notes.withdraw('started');
      notes.say('behind', 'behind', 'Newer save', text);
    } else notes.withdraw('behind');
  }

  /** After a choice in another window, the newer save may lack this run's scores. */
  private setAsideNote(): string {
    const isSetAside = readCopies(this.medium).some(({ data }) => isSameJson(data, this.data));
    this.hasCopies ||= isSetAside;
    return isSetAside ? `. It replaced this window's save, which is kept under "Saves"` : '';
  }

  private attempt(work: () => void): void {
    const wasUnsaved = this.isUnsaved;
    try {
      work();
      this.isUnsaved = false;
      if (wasUnsaved) this.notes.say('unsaved', 'news', 'Saved', 'saving works again');
    } catch (error) {
      this.isUnsaved = true;
      const text = `${messageOf(error)}. Play goes on unsaved${this.medium.cure}`;
      if (!wasUnsaved) this.notes.say('unsaved', 'problem', 'Not saved', text);
    }
  }

  /** The main save and then the copies, with none twice. */
  private listed(): Copy[] {
    const main = readCopy(this.medium, MAIN_SLOT) ?? { slot: MAIN_SLOT, isOld: false, data: null };
    return [main, ...readCopies(this.medium)].filter(
      (save, at, all) => all.findIndex(({ data }) => isSameJson(data, save.data)) === at,
    );
  }

  private describe(saves: readonly Copy[]): SaveList {
    const roleOf = ({ slot, isOld, data }: Copy): ListedSave['role'] => {
      if (slot === MAIN_SLOT) return this.newer ? 'newer' : 'current';
      return isOld ? 'old' : isSameJson(data, this.data) ? 'own' : 'apart';
    };
    this.shown = saves.map(({ data }) => data);
    const summaries = summarise(this.shown);
    const joined = join(saves);
    return {
      saves: saves.map((save, at) => {
        const { slot, savedAtMs } = save;
        return { slot, savedAtMs, role: roleOf(save), summary: summaries[at] as string };
      }),
      joined: joined && summarise([{ scores: joined.scores as Json }])[0],
    };
  }
}

/** Of those that await a choice, or else of all, unless the main save has all of that already. */
function join(saves: readonly Copy[]): ReturnType<typeof joinScores> {
  const joinOf = (some: readonly Copy[]): ReturnType<typeof joinScores> =>
    joinScores(some.flatMap(({ data }) => (data === null ? [] : [data])));
  const undecided = saves.filter(({ isOld }) => !isOld);
  if (undecided.length > 1) return joinOf(undecided);
  const all = joinOf(saves);
  return all && !isSameJson(all, saves[0]?.data ?? null) ? all : undefined;
}
