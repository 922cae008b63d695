import { coloursToRgba } from '../../../hal/frame.js';
import type { Command } from '../../core/timeline-messages.js';
import type { InputMixer } from '../input-mixer.js';
import { TickClock } from '../tick-clock.js';
import { showLed, showTone } from './board-view.js';
import { byId } from './dom.js';
import { connectFullScreen } from './full-screen.js';
import type { GameSource, ViewState } from './game-source.js';
import type { ImageView } from './image/image-view.js';
import { LcdView } from './lcd-view.js';
import { Notices } from './notices.js';
import { PageLayout } from './page-layout.js';
import { Speaker } from './speaker.js';
import { connectToolMenu } from './tool-menu.js';

/** The running console: the clock sends input to the game, and what comes back is shown. */
export class ConsoleWindow {
  readonly layout = new PageLayout();
  readonly notices = new Notices();
  readonly source: GameSource;
  /** Each is called with every view that the console shows. */
  readonly watchers: ((view: ViewState) => void)[] = [];
  isPaused = false;
  private imageView: ImageView | undefined;
  private readonly lcd = new LcdView(byId('lcd'));
  private readonly speaker = new Speaker();
  private ticks = 0;
  private speed = 1;
  private timer: number | undefined;
  private isOn = true;
  private isMuted = false;
  private isMenuOpen = false;

  constructor(
    private readonly gameName: string,
    private readonly mixer: InputMixer,
    startSource: (show: (view: ViewState) => void) => GameSource,
    /** Passed in, so that a HAL game's exported page can leave it out. */
    private readonly imageViewClass?: typeof ImageView,
  ) {
    document.title = `${gameName} · Boostercade`;
    this.source = startSource((view) => this.show(view));
    byId('pause').onclick = () => this.setPaused(!this.isPaused);
    byId('reset').onclick = () => this.jump({ kind: 'reset' });
    byId('screenshot').onclick = () => this.lcd.download(this.fileName('png'));
    byId('mute').onclick = () => this.toggleMute();
    connectFullScreen();
    connectToolMenu((isOpen) => {
      this.isMenuOpen = isOpen;
      if (!isOpen) this.mixer.forgetTaps();
      this.restartClock();
    });
    document.addEventListener('visibilitychange', () => this.restartClock());
    this.restartClock();
  }

  /** The parts for a compiled image, which show from the first time that they are asked for. */
  showImage(): ImageView | undefined {
    if (this.imageView || !this.imageViewClass) return this.imageView;
    this.imageView = new this.imageViewClass(
      this.mixer,
      (command) => this.source.dispatch(command),
      this.notices,
      this.layout,
    );
    return this.imageView;
  }

  /** Goes to another moment. Taps that were made before are not meant for it. */
  jump(command: Command): void {
    if (!this.isOn) return;
    this.mixer.forgetTaps();
    this.mixer.forgetText();
    this.source.dispatch(command);
    this.restartClock();
  }

  setPaused(isPaused: boolean): void {
    // Taps that no step has taken would all fire at once. Text is typed to be sent, so it stays.
    if (this.isPaused && !isPaused) this.mixer.forgetTaps();
    this.isPaused = isPaused;
    byId('pause').setAttribute('aria-pressed', String(isPaused));
    byId('paused').hidden = !isPaused;
    this.restartClock();
  }

  /** 1 is real time. */
  setSpeed(speed: number): void {
    this.speed = speed;
    this.restartClock();
  }

  step(): void {
    this.setPaused(true);
    this.tick();
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    byId('mute').setAttribute('aria-pressed', String(this.isMuted));
    this.speaker.play(0);
  }

  /** A name for a screenshot or a GIF of this tick. */
  fileName(ending: string): string {
    return `${this.gameName}-tick-${this.ticks}.${ending}`;
  }

  switchOff(): void {
    this.source.end();
    this.isOn = false;
    this.restartClock();
  }

  /** Time stands still while the page is hidden or the menu covers it, so nobody crashes unseen. */
  private restartClock(): void {
    clearTimeout(this.timer);
    if (this.isPaused || this.isMenuOpen || document.hidden || !this.isOn) {
      this.speaker.play(0);
      return;
    }
    const clock = new TickClock(performance.now(), this.speed);
    const wake = (): void => {
      for (let due = clock.takeDueTicks(performance.now()); due > 0; due--) this.tick();
      this.timer = setTimeout(wake, Math.ceil(clock.msUntilNextTick(performance.now())));
    };
    wake();
  }

  /** Input is not sampled unless it can be used, so a press waits for a busy game. */
  private tick(): void {
    if (this.source.isReady) this.source.dispatch({ kind: 'tick', sample: this.mixer.sample() });
  }

  private show(view: ViewState): void {
    const { seed, ticks, led, toneHz, fault, chip } = view.status;
    this.ticks = ticks;
    document.getElementById('starting')?.remove();
    byId('seed').textContent = String(seed);
    byId('ticks').textContent = String(ticks);
    if (view.colours) this.lcd.show(coloursToRgba(view.colours));
    if (chip || this.imageView) this.showImage()?.show(view.status);
    else showLed(led);
    showTone(toneHz);
    this.speaker.play(this.isMuted ? 0 : toneHz, this.speed);
    this.notices.update({ fault, lost: view.lost });
    for (const watcher of this.watchers) watcher(view);
  }
}
