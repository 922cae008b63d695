// What can go wrong between a host and its board.

import type { Emulation } from '../../../boards/bridge/emulation.js';
import type { Direction, Tamper } from '../../../boards/emulator/cable.js';
import type { Chance } from '../chance.js';

/** Past each time-out of the protocol but that for stuck pictures. */
const LONGEST_FAULT_MS = 1500;
const LONGEST_BURST_BYTES = 300;
/** A host that has stopped sending must not keep a fault waiting for ever. */
const PATIENCE_MS = 1000;

/** Does its harm, lets time pass until that is over, and says what it was. */
export type Fault = (emulation: Emulation, chance: Chance) => Promise<string>;

type Damage = (byte: number, chance: Chance) => number[];
type Ways = Direction | 'both ways';

const WAYS: readonly Ways[] = ['to board', 'to board', 'to host', 'both ways'];
const UNTOUCHED: Tamper = (byte) => [byte];

const DAMAGES: Readonly<Record<string, Damage>> = {
  lost: () => [],
  flipped: (byte, chance) => [byte ^ (1 << chance.int(0, 7))],
  garbled: (byte, chance) => [byte ^ chance.int(1, 255)],
  doubled: (byte) => [byte, byte],
  // A zero ends a packet.
  inserted: (byte, chance) => [chance.oneIn(4) ? 0 : chance.int(1, 255), byte],
};

const goes = (ways: Ways, direction: Direction): boolean =>
  ways === 'both ways' || ways === direction;

const chooseDurationMs = (chance: Chance): number =>
  chance.oneIn(4) ? chance.int(1, LONGEST_FAULT_MS) : 10 * chance.size(40);

async function tamperFor(emulation: Emulation, durationMs: number, tamper: Tamper): Promise<void> {
  emulation.board.cable.tamper = tamper;
  await emulation.runFor(durationMs);
  emulation.board.cable.tamper = UNTOUCHED;
}

/** Bytes in a row, from anywhere in a packet. */
async function spoilBytes(emulation: Emulation, chance: Chance, count: number): Promise<string> {
  const [kind, damage] = chance.pick(Object.entries(DAMAGES));
  const ways = chance.pick(WAYS);
  let [toSpare, spoilt] = [chance.int(0, 30), 0];
  emulation.board.cable.tamper = (byte, direction) => {
    if (!goes(ways, direction) || spoilt === count || toSpare-- > 0) return [byte];
    spoilt++;
    return damage(byte, chance);
  };
  const deadlineMs = emulation.nowMs() + PATIENCE_MS;
  await emulation.runUntil(() => spoilt === count || emulation.nowMs() > deadlineMs);
  emulation.board.cable.tamper = UNTOUCHED;
  return `${spoilt} ${kind} ${ways}`;
}

export const FAULTS: Readonly<Record<string, Fault>> = {
  byte: (emulation, chance) => spoilBytes(emulation, chance, 1),

  burst: (emulation, chance) => spoilBytes(emulation, chance, 1 + chance.size(LONGEST_BURST_BYTES)),

  async noise(emulation, chance) {
    const [ways, durationMs] = [chance.pick(WAYS), chooseDurationMs(chance)];
    const oneIn = 1 + chance.size(100);
    let isFirst = true;
    await tamperFor(emulation, durationMs, (byte, direction) => {
      if (!goes(ways, direction) || !(isFirst || chance.oneIn(oneIn))) return [byte];
      isFirst = false;
      return chance.pick(Object.values(DAMAGES))(byte, chance);
    });
    return `1 byte in ${oneIn} ${ways} for ${durationMs} ms`;
  },

  async silence(emulation, chance) {
    const [ways, durationMs] = [chance.pick(WAYS), chooseDurationMs(chance)];
    await tamperFor(emulation, durationMs, (byte, way) => (goes(ways, way) ? [] : [byte]));
    return `${ways} for ${durationMs} ms`;
  },

  /** Nothing is lost: what was held up comes all at once, ahead of the next byte. */
  async stall(emulation, chance) {
    const [ways, durationMs] = [chance.pick(WAYS), chooseDurationMs(chance)];
    const held: Record<Direction, number[]> = { 'to board': [], 'to host': [] };
    await tamperFor(emulation, durationMs, (byte, direction) => {
      if (!goes(ways, direction)) return [byte];
      held[direction].push(byte);
      return [];
    });
    emulation.board.cable.tamper = (byte, direction) => [...held[direction].splice(0), byte];
    return `${ways} for ${durationMs} ms`;
  },

  async reset({ board }) {
    board.reset();
    return 'by its button';
  },

  async unplugging(emulation, chance) {
    const durationMs = chooseDurationMs(chance);
    emulation.board.unplug();
    await emulation.runFor(durationMs);
    emulation.board.plugIn();
    return `for ${durationMs} ms`;
  },
};
