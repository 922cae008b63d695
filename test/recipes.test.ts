import test from 'ava';
import * as library from 'boostercade/simulator';
import { packageFile } from '../simulator/io/package-files.js';
import { readPng } from '../simulator/io/png.js';
import { lcdImage } from '../simulator/script/lcd-image.js';
import { playRecipes } from './bots/recipes.js';

test("each recipe's picture in the manual is what its code draws", async (t) => {
  const pictures = await playRecipes(library);
  t.true(pictures.size >= 9);
  for (const [name, colours] of pictures) {
    const { data } = readPng(packageFile(`docs/pictures/recipes/${name}.png`));
    t.is(Buffer.compare(data, lcdImage(colours, 2).data), 0, name);
  }
});
