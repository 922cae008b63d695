import type { Json, JsonObject } from '../../../hal/json.js';

export type Solidity = 'solid' | 'one-way' | 'none';

const SOLID_WORD = /^(solid|collides)$/i;
const ONE_WAY_WORD = /^one[-_ ]?way$/i;

/** Before Tiled 0.16 every property was text. */
const isOn = (value: Json): boolean =>
  typeof value !== 'object' && /^(true|1)$/i.test(String(value));

/** What a tile or a layer says of itself by its properties, or else by its class, if anything. */
export function solidityOf(type: string, properties: JsonObject): Solidity | undefined {
  let solidity: Solidity | undefined;
  let mayBeOneWay = true;
  for (const [name, value] of Object.entries(properties)) {
    if (SOLID_WORD.test(name)) solidity = isOn(value) ? 'solid' : 'none';
    if (!ONE_WAY_WORD.test(name)) continue;
    if (isOn(value)) return 'one-way';
    mayBeOneWay = false;
  }
  if (mayBeOneWay && ONE_WAY_WORD.test(type)) return 'one-way';
  return solidity ?? (SOLID_WORD.test(type) ? 'solid' : undefined);
}
