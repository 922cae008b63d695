// ADC14. Conversions that nothing waits for are worked out only when someone looks.

import type { Clock } from '../clock.js';
import { noiseWord } from '../noise.js';
import { READ_ONLY, type Register } from '../registers.js';
import type { Alarm } from '../scheduler.js';
import {
  type Board,
  type ChipContext,
  type ClockUser,
  DmaTrigger,
  IRQ,
  lowestBit,
} from './context.js';
import { Reference } from './reference.js';
import type { TimerA } from './timer-a.js';
import type { TimerChannel } from './timer-channel.js';
import { ADC_FULL_SCALE, sensorVolts } from './tlv.js';

const BASE = 0x4001_2000;
const CTL0 = {
  SC: 1,
  ENC: 2,
  ON: 0x10,
  MSC: 0x80,
  BUSY: 0x1_0000,
  SEQUENCE: 0x2_0000,
  REPEAT: 0x4_0000,
  ISSH: 0x200_0000,
  SHP: 0x400_0000,
};
const CTL1 = { DF: 8, BATMAP: 0x40_0000, TCMAP: 0x80_0000 };
const MCTL = { EOS: 0x80, DIF: 0x2000, WINC: 0x4000, WINCTH: 0x8000 };
const [INIFG, LOIFG, HIIFG, OVIFG, TOVIFG] = [2, 4, 8, 0x10, 0x20];
/** The flags that come before the results' in ADC14IV, in its order. */
const VECTOR_FLAGS = [OVIFG, TOVIFG, HIIFG, LOIFG, INIFG];
const SLOTS = 32;
/** To the NVIC, the window's and the overflows' flags share the last result's bit. */
const OTHER_FLAGS = 1 << 31;
const [TEMPERATURE_CHANNEL, SUPPLY_CHANNEL] = [22, 23];
const INTERNAL_REFERENCE = 1;
const SUPPLY_VOLTS = 3.3;

const PREDIVIDERS = [1, 4, 32, 64];
const SAMPLE_CLOCKS = [4, 8, 16, 32, 64, 96, 128, 192];
/** For 8, 10, 12 and 14 bits. One more moves the result to memory. */
const CONVERSION_CLOCKS = [9, 11, 14, 16];

export class Adc14 implements ClockUser {
  readonly dma = new DmaTrigger(() => this.refresh());
  private readonly reference: Reference;
  private readonly ctl0: Register;
  private readonly ctl1: Register;
  /** The low and high thresholds of two windows. */
  private readonly thresholds: readonly Register[];
  private readonly settings: readonly Register[];
  private readonly results: readonly Register[];
  private readonly ier0: Register;
  private readonly ier1: Register;
  private readonly ifgr0: Register;
  private readonly ifgr1: Register;
  private readonly alarm: Alarm;
  private clock: Clock;
  /** The slot that is being converted, or is next in a sequence that has begun. */
  private slot: number | undefined;
  private doneEdge = Number.POSITIVE_INFINITY;
  private isTriggerHigh = false;
  /** A timer can start only one conversion, or sequence, each time ENC is set. */
  private isArmed = false;
  /**
   * A single sequence has ended since ENC was set. SC starts another here, as it does a single
   * conversion, but no source confirms that the chip allows it, so our own firmware must not try.
   */
  private hasEndedSequence = false;
  private timerChannel: TimerChannel | undefined;

  constructor(
    private readonly chip: ChipContext,
    private readonly board: Board,
    private readonly timers: readonly TimerA[],
  ) {
    const add = chip.registers.block(BASE, 4);
    const sync = (): void => this.sync();
    const written = (): void => this.plan();
    const slots = (make: (slot: number) => Register): Register[] =>
      Array.from({ length: SLOTS }, (_, slot) => make(slot));
    const clear = (flags: Register, bits: number): void => {
      flags.value &= ~bits;
      this.plan();
    };
    this.reference = new Reference(chip, sync);
    this.clock = chip.clocks.modclk;
    this.alarm = chip.scheduler.alarm(() => this.refresh());
    this.ctl0 = add(0, {
      writable: 0xfffe_ff93,
      sync,
      read: () => this.ctl0.value | (this.needsClock ? CTL0.BUSY : 0),
      written: (before) => this.configure(before),
    });
    this.ctl1 = add(4, { reset: 0x30, writable: 0x0fdf_003f, sync });
    this.thresholds = [0, 0x3fff, 0, 0x3fff].map((reset, at) =>
      add(8 + 4 * at, { reset, writable: 0xffff, sync }),
    );
    this.settings = slots((slot) =>
      add(0x18 + 4 * slot, {
        writable: 0xef9f,
        sync,
        written: () =>
          this.ctl0.value & CTL0.ENC && chip.misuse('the ADC was set up while enabled'),
      }),
    );
    this.results = slots((slot) =>
      add(0x98 + 4 * slot, {
        writable: 0xffff,
        sync,
        read: () => {
          if (this.ifgr0.value & (1 << slot)) clear(this.ifgr0, 1 << slot);
          else if (this.needsClock) chip.misuse('the ADC was read before it had finished');
          return (this.results[slot] as Register).value;
        },
      }),
    );
    this.ier0 = add(0x13c, { sync, written });
    this.ier1 = add(0x140, { writable: 0x7e, sync, written });
    this.ifgr0 = add(0x144, { ...READ_ONLY, sync });
    this.ifgr1 = add(0x148, { ...READ_ONLY, sync });
    add(0x14c, { sync, write: (bits) => clear(this.ifgr0, bits) });
    add(0x150, { sync, write: (bits) => clear(this.ifgr1, bits) });
    add(0x154, {
      sync,
      write: () => {
        this.ifgr1.value = 0;
        clear(this.ifgr0, -1);
      },
      read: () => {
        const first = VECTOR_FLAGS.findIndex((flag) => flag & this.ifgr1.value & this.ier1.value);
        const ready = this.ifgr0.value & this.ier0.value;
        if (first >= 0) clear(this.ifgr1, VECTOR_FLAGS[first] as number);
        return first >= 0 ? 2 * first + 2 : ready ? 2 * lowestBit(ready) + 0xc : 0;
      },
    });
  }

  get needsClock(): boolean {
    return this.doneEdge !== Number.POSITIVE_INFINITY;
  }

  /** Finishes the conversions that are due. Call it before an input changes. */
  sync(): void {
    if (!this.needsClock) return;
    const edge = this.clock.edgesAt(this.chip.scheduler.now);
    let [rounds, roundEndEdge] = [0, 0];
    while (this.doneEdge <= edge) {
      const endEdge = this.doneEdge;
      if (!this.finishConversion()) continue;
      if (++rounds === 3) this.skipRounds(endEdge - roundEndEdge, edge - endEdge);
      roundEndEdge = endEdge;
    }
  }

  /**
   * From its third round on, a repeating sequence changes only its results' noise, so only the last
   * round counts. But noise may trip a window in any round.
   */
  private skipRounds(roundEdges: number, dueEdges: number): void {
    if (this.board.noiseCounts > 0 && this.settings.some(({ value }) => value & MCTL.WINC)) return;
    this.doneEdge += Math.max(Math.floor(dueEdges / roundEdges) - 1, 0) * roundEdges;
  }

  private refresh(): void {
    this.sync();
    this.plan();
  }

  private configure(before: number): void {
    const { value } = this.ctl0;
    const { modclk, sysclk, aclk, mclk, smclk, hsmclk } = this.chip.clocks;
    const isEnabled = (value & CTL0.ENC) !== 0;
    const isSingle = !(value & (CTL0.SEQUENCE | CTL0.REPEAT));
    if (!(value & CTL0.ON) || (!isEnabled && isSingle)) this.doneEdge = Number.POSITIVE_INFINITY;
    if (!this.needsClock) {
      this.clock = [modclk, sysclk, aclk, mclk, smclk, hsmclk][(value >> 19) & 7] ?? modclk;
      if (!isEnabled) this.slot = undefined;
    }
    if (isEnabled && !(before & CTL0.ENC)) this.isArmed = true;
    if (!isEnabled) this.hasEndedSequence = false;
    if (value & CTL0.SC && this.hasEndedSequence)
      this.chip.misuse("the ADC's sequence was started again without toggling ENC");
    const source = (value >> 27) & 7;
    this.listenToTimer(isEnabled ? source : 0);
    if (source === 0) {
      if (isEnabled) this.isArmed = true;
      this.setTrigger(isEnabled && (value & CTL0.SC) !== 0);
      // The sample timer takes SC as a pulse.
      if (value & CTL0.SHP && isEnabled) {
        this.ctl0.value &= ~CTL0.SC;
        this.isTriggerHigh = false;
      }
    }
    this.plan();
  }

  /** Sources 1 to 7 are outputs 1 and 2 of each timer in turn. */
  private listenToTimer(source: number): void {
    const timer = this.timers[(source - 1) >> 1];
    const channel = timer?.channels[2 - (source & 1)];
    if (channel === this.timerChannel) return;
    for (const each of this.timers) each.sync();
    if (this.timerChannel) this.timerChannel.onOutput = undefined;
    this.timerChannel = channel;
    const isInverted = (this.ctl0.value & CTL0.ISSH) !== 0;
    this.isTriggerHigh = channel !== undefined && channel.isHigh !== isInverted;
    if (channel) {
      channel.onOutput = (isHigh) => {
        this.sync();
        this.setTrigger(isHigh !== isInverted);
        this.plan();
      };
    }
    for (const each of this.timers) each.refresh();
  }

  /** With the sample timer, a rising edge starts. Without, it samples while high, and then converts. */
  private setTrigger(isHigh: boolean): void {
    const { value } = this.ctl0;
    const starts = isHigh !== this.isTriggerHigh && isHigh === ((value & CTL0.SHP) !== 0);
    this.isTriggerHigh = isHigh;
    if (!starts || !(value & CTL0.ON) || !(value & CTL0.ENC) || !this.isArmed) return;
    if (!this.needsClock)
      this.startConversion(
        this.slot ?? this.firstSlot,
        this.clock.edgesAt(this.chip.scheduler.now),
      );
    else if (!(value & CTL0.MSC)) this.ifgr1.value |= TOVIFG;
  }

  private get firstSlot(): number {
    return (this.ctl1.value >> 16) & 31;
  }

  private get resolution(): number {
    return (this.ctl1.value >> 4) & 3;
  }

  private startConversion(slot: number, edge: number): void {
    const { value } = this.ctl0;
    const sampleTime = (value >> (slot >= 8 && slot < 24 ? 12 : 8)) & 15;
    const sampleClocks = value & CTL0.SHP ? (SAMPLE_CLOCKS[Math.min(sampleTime, 7)] as number) : 0;
    const divisor = (PREDIVIDERS[value >>> 30] as number) * (((value >> 22) & 7) + 1);
    this.slot = slot;
    this.doneEdge =
      edge + (sampleClocks + (CONVERSION_CLOCKS[this.resolution] as number) + 1) * divisor;
  }

  /** True if that ended a round. */
  private finishConversion(): boolean {
    const { value } = this.ctl0;
    const slot = this.slot as number;
    const setting = (this.settings[slot] as Register).value;
    const result = this.convert(setting);
    (this.results[slot] as Register).value = result & 0xffff;
    if (this.ifgr0.value & (1 << slot)) this.ifgr1.value |= OVIFG;
    this.ifgr0.value |= 1 << slot;
    if (setting & MCTL.WINC)
      this.ifgr1.value |= this.compare(result, setting & MCTL.WINCTH ? 2 : 0);

    const isLast = !(value & CTL0.SEQUENCE) || (setting & MCTL.EOS) !== 0;
    const next = isLast ? this.firstSlot : (slot + 1) % SLOTS;
    const goesOn = !isLast || (value & CTL0.REPEAT && value & CTL0.ENC);
    if (isLast) this.dma.pulse();
    if (goesOn && value & CTL0.MSC && value & CTL0.SHP) this.startConversion(next, this.doneEdge);
    else {
      this.doneEdge = Number.POSITIVE_INFINITY;
      this.slot = goesOn ? next : undefined;
      this.isArmed = Boolean(goesOn);
      this.hasEndedSequence = !goesOn && (value & CTL0.SEQUENCE) !== 0 && (value & CTL0.ENC) !== 0;
    }
    return next === this.firstSlot;
  }

  /** A signed result is at the top of its 16 bits. */
  private convert(setting: number): number {
    const channel = setting & 31;
    const gain =
      ((setting >> 8) & 15) === INTERNAL_REFERENCE ? SUPPLY_VOLTS / this.reference.volts : 1;
    const counts =
      setting & MCTL.DIF
        ? ((this.input(channel & ~1) - this.input(channel | 1)) * gain + ADC_FULL_SCALE) / 2
        : this.input(channel) * gain;
    const dropped = 6 - 2 * this.resolution;
    // By the time and not by a count of conversions, since those that nobody sees are skipped.
    const error = (this.board.noiseCounts * noiseWord(this.chip.seed, this.doneEdge)) / 0x8000_0000;
    const measured = Math.floor(counts) + Math.round(error);
    const result = Math.min(Math.max(measured, 0), ADC_FULL_SCALE - 1) >> dropped;
    return this.ctl1.value & CTL1.DF ? ((result << dropped) - ADC_FULL_SCALE / 2) << 2 : result;
  }

  private input(channel: number): number {
    const { value } = this.ctl1;
    if (channel === SUPPLY_CHANNEL && value & CTL1.BATMAP) return ADC_FULL_SCALE / 2;
    if (channel !== TEMPERATURE_CHANNEL || !(value & CTL1.TCMAP))
      return this.board.analogCounts(channel);
    return this.reference.isSensorOn
      ? (sensorVolts(this.board.dieCelsius) / SUPPLY_VOLTS) * ADC_FULL_SCALE
      : 0;
  }

  private compare(result: number, firstThreshold: number): number {
    const [low = 0, high = 0] = this.thresholds
      .slice(firstThreshold)
      .map(({ value }) => (this.ctl1.value & CTL1.DF ? (value << 16) >> 16 : value));
    return result < low ? LOIFG : result > high ? HIIFG : INIFG;
  }

  private plan(): void {
    const { ier0, ier1, ifgr0, ifgr1 } = this;
    this.chip.nvic.setLine(
      IRQ.ADC14,
      (ifgr0.value & ier0.value) | (ifgr1.value & ier1.value ? OTHER_FLAGS : 0),
    );
    const isAwaited = (ier0.value & ~ifgr0.value) | (ier1.value & ~ifgr1.value) || this.dma.isHeard;
    if (isAwaited) this.alarm.atEdge(this.clock, this.doneEdge);
    else this.alarm.cancel();
  }
}
