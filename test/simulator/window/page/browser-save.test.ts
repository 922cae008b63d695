import { readFileSync } from 'node:fs';
import test from 'ava';
import { SaveKeeper } from '../../../../simulator/core/saves/keeper.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { BrowserSaves } from '../../../../simulator/window/page/browser-save.js';
import { memoryStore } from '../../../support/saves.js';

function storeWith(text) {
  const store = memoryStore();
  store.items['boostercade:ironman'] = text;
  return store;
}

test('each game finds its own save again', (t) => {
  const { open } = memoryStore();
  open('one').save([1]);
  open('two').save([2]);
  t.deepEqual([open('one').data, open('two').data, open('three').data], [[1], [2], null]);
});

test('a released save opens from its released key', (t) => {
  const text = readFileSync(packageFile('test/fixtures/saves/version-1/ironman.json'), 'utf8');
  t.deepEqual(storeWith(text).open().data, JSON.parse(text).data);
});

test('a damaged save is set aside, and is told of but not offered', (t) => {
  const { items, open } = storeWith('{"form');
  const save = open();
  t.is(save.data, null);
  t.regex(save.state.notes[0].text, /is damaged \(not JSON\).* boostercade:ironman:kept-1$/);
  save.save([1]);
  t.is(save.act({ kind: 'use', slot: '' }).saves.length, 1);
  t.deepEqual([items['boostercade:ironman:kept-1'], open().data], ['{"form', [1]]);
});

test('a save from a newer version is left alone', (t) => {
  const newer = JSON.stringify({ format: 'boostercade-save', version: 99, data: 1 });
  const { items, open } = storeWith(newer);
  const save = open();
  save.save([1]);
  t.throws(() => save.act({ kind: 'use', slot: '' }), { message: /newer version/ });
  t.deepEqual([Object.values(items), save.data, save.state.isUnsaved], [[newer], [1], true]);
});

test('storage that is blocked or full keeps the data for as long as the page', (t) => {
  const refuse = () => {
    throw new Error('denied');
  };
  const full = { getItem: () => null, setItem: refuse };
  for (const openStore of [refuse, () => full]) {
    const save = new SaveKeeper(new BrowserSaves(openStore, 'a'));
    save.follow({ seed: 1 });
    save.save([1]);
    t.like(save, { data: [1], state: { isUnsaved: true, notes: [{ heading: 'Not saved' }] } });
  }
});

test('an image and a game of one name keep their saves apart', (t) => {
  const { open } = memoryStore();
  open('lab', true).save([1]);
  open('lab').save([2]);
  t.deepEqual(open('lab', true).data, [1]);
});
