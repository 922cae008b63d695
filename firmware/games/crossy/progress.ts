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

/** How many steps there are on the way to each map. They are all that the player is shown of it. */
export const STEPS_TO_MAP = 10;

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

  /** The one that opens next, unless all are open. */
  get nextMap(): GameMap | undefined {
    return MAPS[this.maps.length];
  }

  /** From 0, until the map before it is open, to `STEPS_TO_MAP` once it is open itself. */
  stepsTo(map: GameMap): number {
    if (this.experience >= map.experience) return STEPS_TO_MAP;
    const from = MAPS[MAPS.indexOf(map) - 1]?.experience ?? 0;
    const share = (this.experience - from) / (map.experience - from);
    // The first lane is a step already, so that the shortest run shows what lanes are for.
    return share > 0 ? 1 + Math.floor((STEPS_TO_MAP - 1) * share) : 0;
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

  /**
   * @param gained How much of this run's score has not been added yet.
   * @param destination Whose best it may be. A turn of a match sets none.
   */
  addScore(score: number, gained: number, destination?: Destination): void {
    if (gained === 0) return;
    const best = destination && { [destination]: Math.max(this.best(destination), score) };
    this.store({
      experience: this.experience + gained,
      ...(best && { best: { ...objectOf(this.fields.best), ...best } }),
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
