import { messageOf } from './input-error.js';

/** A game's own code threw, or had to be stopped. `cause` is what it threw. */
export class GameFault extends Error {
  override readonly name = 'GameFault';

  /** @param ticks The tick that it failed on; 0 is before the first. */
  constructor(
    message: string,
    readonly ticks: number,
    cause: unknown,
  ) {
    super(message, { cause });
  }

  /** @param when Follows the word "failed", as in "to start" or "in draw() at tick 3". */
  static of(gameName: string, when: string, ticks: number, cause: unknown): GameFault {
    return new GameFault(`${gameName} failed ${when}: ${messageOf(cause)}`, ticks, cause);
  }

  /** The stack trace of what the game threw, if it has one. */
  get gameStack(): string {
    return stackOf(this.cause);
  }
}

export function duringTick(method: 'update' | 'draw' | 'inspect', ticks: number): string {
  return `in ${method}() at tick ${ticks}`;
}

/** Empty for a thrown value that has none, such as plain text. */
export function stackOf(thrown: unknown): string {
  const stack = (thrown as Partial<Error> | null | undefined)?.stack;
  return typeof stack === 'string' ? stack : '';
}
