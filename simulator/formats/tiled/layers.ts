// Flattens a map's groups into a list of layers, each with what it takes from the groups around it.

import type { LayerData } from '../../../firmware/kit/tiles/map-data.js';
import { quote } from '../../../hal/input-error.js';
import { nameOf } from './cells.js';
import type { Budget } from './limits.js';
import type { Part } from './part.js';
import { overriding, readProperties } from './properties.js';

const MAX_PARALLAX = 1000;
const KINDS = ['tilelayer', 'imagelayer', 'objectgroup'] as const;

export interface Layer {
  readonly kind: (typeof KINDS)[number];
  readonly part: Part;
  /** Its offsets are as yet Tiled's own. */
  readonly data: LayerData;
}

/** @param groups Those that `parent`'s layers are in, from the nearest. */
export function flattenLayers(parent: Part, budget: Budget, groups: readonly Part[] = []): Layer[] {
  return parent.parts('layers').flatMap((part) => {
    const chain = [part, ...groups];
    const type = part.text('type');
    if (type === 'group') return flattenLayers(part, budget, chain);
    const kind = KINDS.find((each) => each === type);
    if (kind === undefined) throw part.wrong('type', `one of group, ${KINDS.join(', ')}`);
    const sum = (field: string): number =>
      chain.reduce((total, each) => total + each.number(field, 0), 0);
    const product = (field: string): number =>
      chain.reduce((total, each) => total * each.number(field, 1), 1);
    const data: LayerData = {
      names: chain.map((each) => each.text('name')),
      hiddenAt: chain.findIndex(
        (each) => !each.flag('visible', true) || each.number('opacity', 1) <= 0,
      ),
      type: part.text('class'),
      properties: chain.map(readProperties).reduceRight(overriding),
      offsetX: sum('offsetx'),
      offsetY: sum('offsety'),
      parallaxX: product('parallaxx'),
      parallaxY: product('parallaxy'),
    };
    if (!(Math.abs(data.parallaxX) + Math.abs(data.parallaxY) <= MAX_PARALLAX)) {
      const problem = `${nameOf(part)} has a parallax past the limit of ${MAX_PARALLAX}`;
      throw part.error('parallaxx', `${problem}; lower its Parallax Factor in Tiled`);
    }
    budget.spend('layers', 1, part.place);
    budget.spend('characters', JSON.stringify(data).length, part.place);
    if (kind !== 'objectgroup' && data.hiddenAt < 0) chain.forEach(refuseBlending);
    return [{ kind, part, data }];
  });
}

/** The LCD has 16 colours, and cannot mix them. */
function refuseBlending(layer: Part): void {
  const refuse = (field: string, what: string, cure: string): never => {
    const problem = `${nameOf(layer)} has ${what}, and the LCD cannot mix colours`;
    throw layer.error(field, `${problem}; in Tiled, ${cure}, or hide the layer`);
  };
  const opacity = layer.number('opacity', 1);
  if (opacity < 1) refuse('opacity', `an opacity of ${opacity}`, 'set its Opacity to full');
  if (!/^#?(f{6}|f{8})?$/i.test(layer.text('tintcolor'))) {
    refuse('tintcolor', 'a tint', 'reset its Tint Color');
  }
  const mode = layer.text('mode', 'normal');
  if (mode !== 'normal')
    refuse('mode', `the blend mode ${quote(mode)}`, 'set its Blend Mode to Normal');
}
