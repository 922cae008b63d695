import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { framesAt } from '../../../boards/emulator/debug-info/call-stack.js';
import { VariableReader } from '../../../boards/emulator/debug-info/variable-reader.js';
import { InputError } from '../../../hal/input-error.js';
import { readFirmwareImage } from '../../../simulator/formats/firmware-image.js';
import { findChecker } from '../../../simulator/formats/identify.js';
import { splitLines } from '../../../simulator/io/lines.js';
import { readSymbols } from '../../../simulator/loader/image-debug-info.js';
import { SaveFile } from '../../../simulator/session/save-file.js';

/** Whether a reader took the file. Throws whatever is neither a result nor an error located in it. */
export async function isAccepted(
  file: string,
  read: (file: string) => unknown = readAsUsersDo,
): Promise<boolean> {
  try {
    await read(file);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.place?.file !== file) throw new Error(`it does not name the file: ${error.message}`);
    const { line } = error.place;
    if (line !== undefined && !hasLine(file, line))
      throw new Error(`no such line: ${error.message}`);
    return false;
  }
}

/** A file that ends early is faulted on the line after its last. */
function hasLine(file: string, line: number): boolean {
  return line >= 1 && line <= splitLines(readFileSync(file, 'latin1')).length + 1;
}

async function readAsUsersDo(file: string): Promise<void> {
  (await findChecker(file)).check(file, () => {});
}

/** As `run` does. Damage must not stop an image, so its error is a warning too. */
export function readDwarf(file: string): void {
  const symbols = readSymbols(file, readFirmwareImage(file));
  for (const { address } of symbols.functions) framesAt(symbols, address + 2);
  const [warning] = symbols.warnings;
  if (warning) throw asError(warning, file);
  if (symbols.debug === undefined) return;
  JSON.stringify(new VariableReader(symbols.debug, (_, bytes) => new Uint8Array(bytes)).all());
}

/** A bad save must not stop play, so its error is a warning, and the file is set aside. */
export function readSave(file: string): void {
  const warnings: string[] = [];
  new SaveFile(dirname(file), basename(file, '.json'), (warning) => warnings.push(warning));
  const [warning] = warnings;
  if (warning === undefined) return;
  rmSync(`${file}.damaged-1`, { force: true });
  throw asError(warning, file);
}

const asError = (warning: string, file: string): InputError =>
  new InputError(warning, warning.startsWith(file) ? { file } : undefined);
