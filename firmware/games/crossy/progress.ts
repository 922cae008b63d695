import { isJsonObject, type Json, type JsonObject } from '../../../hal/json.js';
import type { Hal } from '../../index.js';
import { storedFields } from '../../kit/storage.js';
import { DIFFICULTIES, type Difficulty } from './model/difficulty.js';
import { CHARACTERS, type Character, type GameMap, MAPS, type MapId } from './model/roster.js';

/** What the map selection offers. */
export type Destination = MapId | 'random';

/** The values of each setting, with its default first. */
export const SETTINGS = {
  difficulty: DIFFICULTIES,
  minutes: [0, 5, 10, 15],
  hazards: [true, false],
  sound: [true, false],
} as const;

export type SettingName = keyof typeof SETTINGS;

interface Settings {
  readonly difficulty: Difficulty;
  readonly minutes: number;
  readonly hazards: boolean;
  readonly sound: boolean;
}

/** The saved progress and settings. An invalid stored field reads as its default. */
export class Progress {
  private fields: JsonObject;

  constructor(private readonly storage: Hal['storage']) {
    this.fields = storedFields(storage);
  }

  /** The sum of all scores. The player is never shown it. */
  get experience(): number {
    return countOf(this.fields.experience);
  }

  get maps(): GameMap[] {
    return MAPS.filter(({ experience }) => experience <= this.experience);
  }

  get characters(): Character[] {
    const met = listOf(this.fields.characters);
    return CHARACTERS.filter(({ id }, index) => index === 0 || met.includes(id));
  }

  /** The one that was last chosen. */
  get character(): Character {
    return this.characters.find(({ id }) => id === this.fields.character) ?? MAPS[0].character;
  }

  /** The one that was last chosen. */
  get destination(): Destination {
    const { map } = this.fields;
    return map === 'random' ? map : (this.maps.find(({ id }) => id === map) ?? MAPS[0]).id;
  }

  setting<Name extends SettingName>(name: Name): Settings[Name] {
    const values: readonly Json[] = SETTINGS[name];
    const stored = objectOf(this.fields.settings)[name];
    return (values.find((value) => value === stored) ?? values[0]) as Settings[Name];
  }

  best(destination: Destination): number {
    return countOf(objectOf(this.fields.best)[destination]);
  }

  /** Moves a setting on to its next value, or with -1 back. */
  cycleSetting(name: SettingName, by: number): void {
    const values: readonly Json[] = SETTINGS[name];
    const value = values.at((values.indexOf(this.setting(name)) + by) % values.length) as Json;
    this.store({ settings: { ...objectOf(this.fields.settings), [name]: value } });
  }

  choose(character: Character, destination: Destination): void {
    if (character === this.character && destination === this.destination) return;
    this.store({ character: character.id, map: destination });
  }

  unlock({ id }: Character): void {
    this.store({ characters: [...listOf(this.fields.characters), id] });
  }

  /** @param gained How much of this run's score has not been added yet. */
  addScore(destination: Destination, score: number, gained: number): void {
    if (gained === 0) return;
    const best = Math.max(this.best(destination), score);
    this.store({
      experience: this.experience + gained,
      best: { ...objectOf(this.fields.best), [destination]: best },
    });
  }

  private store(changes: JsonObject): void {
    this.fields = { ...this.fields, ...changes };
    this.storage.write(this.fields);
  }
}

function countOf(value: Json | undefined): number {
  return typeof value === 'number' && value > 0 ? Math.floor(value) : 0;
}

function listOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

function objectOf(value: Json | undefined): JsonObject {
  return value !== undefined && isJsonObject(value) ? value : {};
}
