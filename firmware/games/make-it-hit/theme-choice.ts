import type { Hal } from '../../index.js';
import { storedFields } from '../../kit/storage.js';
import { type Level, THEME_NAMES, type ThemeName } from './level.js';
import { THEMES, type Theme } from './themes.js';

/** The theme that the player wants in place of each level's own, stored under `theme`. */
export class ThemeChoice {
  private chosen: ThemeName | undefined;

  constructor(private readonly storage: Hal['storage']) {
    const { theme } = storedFields(storage);
    this.chosen = THEME_NAMES.find((name) => name === theme);
  }

  /** With none, each level has its own. */
  get override(): ThemeName | undefined {
    return this.chosen;
  }

  choose(name: ThemeName | undefined): void {
    this.chosen = name;
    this.storage.write({ ...storedFields(this.storage), theme: name ?? null });
  }

  /** With no level, it is that of the menus. */
  nameFor(level?: Level): ThemeName {
    return this.chosen ?? ownThemeName(level);
  }

  of(level?: Level): Theme {
    return THEMES[this.nameFor(level)];
  }
}

export const ownThemeName = (level?: Level): ThemeName => level?.theme ?? 'night';
