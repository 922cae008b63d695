import { quote } from './input-error.js';

/** Names what a game passed by mistake, for an error's message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'a list';
  if ('frameAt' in value) return 'tileset' in value ? 'a Tile' : 'an Animation';
  if ('actions' in value) return 'an AnimationSet';
  return 'flipX' in value ? 'a Sprite' : 'an object';
}
