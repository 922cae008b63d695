import { frameHash } from '../../../hal/frame.js';
import type { Json } from '../../../hal/json.js';
import type { InputMixer } from '../input-mixer.js';
import { TickClock } from '../tick-clock.js';
import { showLed, showNotice, showTone } from './board-view.js';
import { byId } from './dom.js';
import { GameThread } from './game-thread.js';
import { LcdView } from './lcd-view.js';
import type { ServerLink } from './server-link.js';
import { Speaker } from './speaker.js';
import type { Outputs, Reply, Request } from './worker-messages.js';

/** The running console: the clock sends input to the game, and what comes back is shown and reported. */
export class ConsoleWindow {
  private readonly lcd = new LcdView(byId('lcd'));
  private readonly speaker = new Speaker();
  private thread: GameThread | undefined;
  private storage: Json;
  private ticks = 0;
  private timer: number | undefined;
  private isPaused = false;
  private isMuted = false;

  constructor(
    private readonly link: ServerLink,
    private readonly mixer: InputMixer,
  ) {
    this.storage = link.welcome.storage;
    document.addEventListener('visibilitychange', () => this.restartClock());
  }

  /** Switches off and on. As on a board, only storage survives. */
  reset(): void {
    const seed =
      this.link.welcome.seed ?? (crypto.getRandomValues(new Uint32Array(1))[0] as number);
    byId('seed').textContent = String(seed);
    showNotice();
    this.thread?.end();
    this.thread = new GameThread({ seed, storage: this.storage, level: null }, (request, reply) =>
      this.receive(request, reply),
    );
    this.restartClock();
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    byId('pause').setAttribute('aria-pressed', String(this.isPaused));
    byId('paused').hidden = !this.isPaused;
    this.restartClock();
  }

  step(): void {
    if (!this.isPaused) this.togglePause();
    this.tick();
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    byId('mute').setAttribute('aria-pressed', String(this.isMuted));
    this.speaker.play(0);
  }

  screenshot(): void {
    this.lcd.download(`${this.link.welcome.gameName}-tick-${this.ticks}.png`);
  }

  switchOff(): void {
    this.thread?.end();
    this.thread = undefined;
    this.restartClock();
  }

  /** Time stands still while the page is hidden, so nobody crashes unseen. */
  private restartClock(): void {
    clearTimeout(this.timer);
    if (this.isPaused || document.hidden || this.thread === undefined) {
      this.speaker.play(0);
      return;
    }
    const clock = new TickClock(performance.now());
    const wake = (): void => {
      for (let due = clock.takeDueTicks(performance.now()); due > 0; due--) this.tick();
      this.timer = setTimeout(wake, Math.ceil(clock.msUntilNextTick(performance.now())));
    };
    wake();
  }

  /** Input is not sampled unless it can be used, so a press waits for a busy game. */
  private tick(): void {
    if (this.thread?.isReady) this.thread.tick(this.mixer.sample());
  }

  private receive(request: Request, reply: Reply): void {
    const cause =
      request.kind === 'start' ? { seed: request.setup.seed } : { sample: request.sample };
    if ('fault' in reply) {
      showNotice('The game stopped', reply.fault);
      this.link.send({ ...cause, fault: reply.fault });
      return;
    }
    const { frame, storage } = reply.outputs;
    this.show(reply.outputs);
    if (storage !== undefined) this.storage = storage;
    if (this.link.welcome.isRecording)
      this.link.send({ ...cause, frame: frameHash(frame), storage });
    else if (storage !== undefined) this.link.send({ storage });
  }

  private show({ ticks, frame, led, toneHz }: Outputs): void {
    this.ticks = ticks;
    byId('ticks').textContent = String(ticks);
    this.lcd.show(frame);
    showLed(led);
    showTone(toneHz);
    this.speaker.play(this.isMuted ? 0 : toneHz);
  }
}
