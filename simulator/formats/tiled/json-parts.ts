// JSON.parse tells no lines, and every error here needs one.

import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../../hal/input-error.js';
import { MAX_NESTING, MAX_PARTS, tooDeep, tooMany } from './limits.js';
import { Part, SAVE_AGAIN, type Value } from './part.js';

/** The text must start with a `{`. */
export function parseJson(text: string, file: string): Part {
  const top: Value[] = [];
  const open: (Part | Value[])[] = [top];
  let name = '';
  let nameLine = 0;
  let count = 0;

  function add(value: Value): void {
    const parent = open.at(-1) as Part | Value[];
    if (parent instanceof Part) parent.set(name, value, nameLine);
    else parent.push(value);
  }
  function begin(value: Part | Value[], line: number): void {
    if (open.length > MAX_NESTING) throw tooDeep({ file, line });
    if (++count > MAX_PARTS) throw tooMany({ file, line });
    add(value);
    open.push(value);
  }

  // The library counts lines from 0.
  visit(
    text,
    {
      onObjectBegin: (_at, _length, line) => begin(new Part({ file, line: line + 1 }), line + 1),
      onArrayBegin: (_at, _length, line) => begin([], line + 1),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(property, _at, _length, line) {
        name = property;
        nameLine = line + 1;
      },
      onError(code, at, _length, line) {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const cause = at >= text.trimEnd().length ? 'it ends too soon' : words.toLowerCase();
        throw new InputError(`it is not valid JSON (${cause}); ${SAVE_AGAIN}`, {
          file,
          line: line + 1,
        });
      },
    },
    { allowTrailingComma: true },
  );
  return top[0] as Part;
}
