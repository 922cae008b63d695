import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { counted, locate, quote } from '../../hal/input-error.js';
import {
  type Converted,
  type ConvertOptions,
  convert,
  DEFAULT_FPS,
} from '../formats/convert/convert.js';
import { isPaletteFile, readPalette } from '../formats/palette-file.js';
import {
  canWritePalette,
  encodePalette,
  WRITTEN_PALETTE_ENDINGS,
} from '../formats/palettes/write-palette.js';
import { describePicture, factsOf } from '../formats/picture-facts.js';
import { filesInOrder } from '../formats/pictures/read-picture.js';
import { encodeGif, encodeSheet } from '../formats/pictures/write-picture.js';
import { encodeSprite, spriteKindOf } from '../formats/sprite-file.js';
import { isFolder } from '../io/find-file.js';
import type { Terminal } from '../io/terminal.js';
import { UsageError } from '../io/usage-error.js';
import { ChangeDetector } from '../io/watch.js';
import { describeFailure } from '../loader/describe-failure.js';
import { type Output, OutputFiles } from './outputs.js';

const ENCODERS: Readonly<Record<string, (picture: Converted) => Uint8Array>> = {
  '.sprite': (picture) => encodeSprite(picture, 'sprite'),
  '.anisprite': (picture) => encodeSprite(picture, 'anisprite'),
  '.png': (picture) => encodeSheet(picture, picture.palette),
  '.gif': (picture) => encodeGif(picture, picture.palette),
};

export interface JobOptions extends Omit<ConvertOptions, 'palette' | 'isUntimed' | 'uses'> {
  readonly output: string | undefined;
  readonly paletteFile: string | undefined;
  readonly newPaletteFile: string | undefined;
  readonly isPreviewed: boolean | undefined;
}

/** The state of a watched picture. Its fields change as it is saved. */
export interface WatchStatus {
  /** The last that converted. */
  picture: Converted | undefined;
  hasFailed: boolean;
  /** Is called after each save, whether or not it converted. */
  onSave?: () => void;
}

const endingOf = (file: string): string => extname(file).toLowerCase();

/** A PNG or an Aseprite file stands for its palette where the output can be nothing else. */
const convertsPalette = (source: string, output = ''): boolean =>
  isPaletteFile(source) || (/\.(png|aseprite|ase)$/i.test(source) && isPaletteFile(output));

/** One `spritegen` command: what it reads and writes, once or on every save. */
export class SpriteJob {
  private readonly outputs: OutputFiles;
  /** The picture that a JSON sheet last named. */
  private sheetFile: string | undefined;

  /** Throws if the options make no sense together, or name a file that cannot be written. */
  constructor(
    private readonly source: string,
    private readonly options: JobOptions,
    private readonly terminal: Terminal,
  ) {
    checkUsage(source, options);
    this.outputs = new OutputFiles(source, terminal);
    for (const file of [options.output, options.newPaletteFile]) if (file) this.outputs.check(file);
  }

  /** Writes everything or nothing. */
  run(): Converted | undefined {
    const { source, options } = this;
    if (convertsPalette(source, options.output)) {
      const [palette, output] = [readPalette(source), options.output as string];
      this.outputs.write([
        [output, encodePalette(palette, output), counted(palette.length, 'colour')],
      ]);
      return undefined;
    }
    const { paletteFile, newPaletteFile } = options;
    const isDefault =
      paletteFile === undefined ||
      (paletteFile.toLowerCase() === 'default' && !existsSync(paletteFile));
    const palette = newPaletteFile ? 'best' : isDefault ? undefined : readPalette(paletteFile);
    const isUntimed = /\.(sprite|png)$/i.test(options.output ?? '') && !options.isPreviewed;
    const uses = (file: string): void => {
      this.sheetFile = file;
    };
    const picture = convert(source, { ...options, palette, isUntimed, uses }, this.terminal.warn);

    const output = options.output ?? this.defaultOutput(picture);
    const files = output === undefined ? [] : [this.encode(picture, output)];
    if (newPaletteFile !== undefined) {
      files.push([
        newPaletteFile,
        encodePalette(picture.palette, newPaletteFile),
        counted(picture.palette.length, 'colour'),
      ]);
    }
    this.outputs.write(files, this.sheetFile);
    return picture;
  }

  /** Runs now and after each save. A save that does not convert is reported, and changes nothing. */
  watch(signal: AbortSignal): WatchStatus {
    const { source, options } = this;
    // A name that is wrong from the start is a typing mistake, not a save under way.
    if (!existsSync(source)) this.run();
    const status: WatchStatus = { picture: undefined, hasFailed: false };
    const attempt = (): void => {
      try {
        status.picture = this.run();
        status.hasFailed = false;
      } catch (error) {
        status.hasFailed = true;
        this.terminal.printError(`${describeFailure(error)}\nWaiting for the next save.`);
      }
      status.onSave?.();
    };
    const detector = new ChangeDetector(() => [
      ...this.sourceFiles(),
      ...[options.paletteFile, this.sheetFile].flatMap((file) => file ?? []),
    ]);
    attempt();
    void detector.watch(signal, attempt);
    return status;
  }

  private sourceFiles(): string[] {
    const { source, options } = this;
    const own = [options.output, options.newPaletteFile].flatMap((file) =>
      file ? resolve(file) : [],
    );
    try {
      return isFolder(source)
        ? filesInOrder(source).filter((file) => !own.includes(resolve(file)))
        : [source];
    } catch {
      return [source];
    }
  }

  /** Beside the source. A sprite that is only being previewed has none. */
  private defaultOutput({ fps }: Converted): string | undefined {
    const { source } = this;
    if (spriteKindOf(source)) return undefined;
    const ending = fps === null ? '.sprite' : '.anisprite';
    if (!isFolder(source)) return join(dirname(source), basename(source, extname(source)) + ending);
    return join(source, '..', basename(resolve(source)) + ending);
  }

  private encode(whole: Converted, output: string): Output {
    const ending = endingOf(output);
    let picture = whole;
    if (ending === '.sprite') {
      if (whole.frames.length > 1) {
        this.terminal.warn(
          locate(
            `a .sprite has only the first of ${whole.frames.length} frames; name an .anisprite for them all`,
            { file: output },
          ),
        );
      }
      picture = { ...whole, frames: whole.frames.slice(0, 1), fps: null };
    } else if (ending === '.anisprite' && whole.fps === null) {
      picture = { ...whole, fps: this.options.fps ?? DEFAULT_FPS };
    }
    const summary = describePicture(factsOf(picture));
    return [output, (ENCODERS[ending] as (picture: Converted) => Uint8Array)(picture), summary];
  }
}

function checkUsage(source: string, options: JobOptions): void {
  const { output, paletteFile, newPaletteFile, isPreviewed } = options;
  const paletteEndings = WRITTEN_PALETTE_ENDINGS.join(', ');
  if (convertsPalette(source, output)) {
    const hasOthers = Object.values({ ...options, output: undefined }).some(Boolean);
    if (output !== undefined && canWritePalette(output) && !hasOthers) return;
    throw new UsageError(
      `a palette converts only to a palette; give it just -o, with a name that ends in one of ${paletteEndings}`,
    );
  }
  if (endingOf(source) === '.ani') {
    throw new UsageError(
      'a game imports an .ani as it is; to convert its pictures, name its sheet',
    );
  }
  if (output !== undefined && !(endingOf(output) in ENCODERS)) {
    const endings = Object.keys(ENCODERS).join(', ');
    throw new UsageError(`-o must end in one of ${endings}, and ${quote(output)} does not`);
  }
  if (output === undefined && spriteKindOf(source) && !isPreviewed) {
    throw new UsageError(
      'it is a sprite already; add -o with a new name, such as a .png, or --preview',
    );
  }
  if (newPaletteFile === undefined) {
    if (!options.keepsOrder) return;
    throw new UsageError('--keep-order orders the palette that is made; add --make-palette');
  }
  if (output !== undefined && resolve(output) === resolve(newPaletteFile))
    throw new UsageError('-o and --make-palette name the same file; give each its own');
  if (paletteFile !== undefined)
    throw new UsageError('-c gives a palette and --make-palette makes one; use either');
  if (!canWritePalette(newPaletteFile))
    throw new UsageError(
      `--make-palette writes a palette; end its name in one of ${paletteEndings}`,
    );
}
