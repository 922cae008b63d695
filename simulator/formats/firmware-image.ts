import { parseIntelHex } from '../../boards/emulator/intel-hex.js';
import { MIB, readText } from '../io/read-file.js';

/** The flash contents in an Intel HEX file. */
export function readIntelHex(file: string): Uint8Array {
  return parseIntelHex(readText(file, MIB), file);
}
