// What importing an asset file gives. The build converts the file; nothing is read at run time.

declare module '*.png' {
  const sprite: import('../hal/sprite.js').Sprite;
  export default sprite;
}

declare module '*.jpg' {
  const sprite: import('../hal/sprite.js').Sprite;
  export default sprite;
}

declare module '*.jpeg' {
  const sprite: import('../hal/sprite.js').Sprite;
  export default sprite;
}

declare module '*.bmp' {
  const sprite: import('../hal/sprite.js').Sprite;
  export default sprite;
}

declare module '*.hex' {
  const palette: import('../hal/palette.js').Palette;
  export default palette;
}

declare module '*.palette' {
  const palette: import('../hal/palette.js').Palette;
  export default palette;
}

declare module '*.gpl' {
  const palette: import('../hal/palette.js').Palette;
  export default palette;
}

declare module '*.pal' {
  const palette: import('../hal/palette.js').Palette;
  export default palette;
}

// For a palette in a file that is otherwise a picture or text: .png, .aseprite or .txt.
declare module '*?palette' {
  const palette: import('../hal/palette.js').Palette;
  export default palette;
}

declare module '*.sprite' {
  const sprite: import('../hal/sprite.js').Sprite;
  export default sprite;
}

declare module '*.font' {
  const glyphs: import('../hal/sprite.js').Sprite;
  export default glyphs;
}

declare module '*.anisprite' {
  const animation: import('./kit/animation.js').Animation;
  export default animation;
}

declare module '*.gif' {
  const animation: import('./kit/animation.js').Animation;
  export default animation;
}

declare module '*.ani' {
  const animations: import('./kit/animation.js').AnimationSet;
  export default animations;
}

declare module '*.aseprite' {
  const animations: import('./kit/animation.js').AnimationSet;
  export default animations;
}

declare module '*.ase' {
  const animations: import('./kit/animation.js').AnimationSet;
  export default animations;
}

// For Aseprite's JSON sheets, which TypeScript otherwise takes for plain data.
declare module '*?animations' {
  const animations: import('./kit/animation.js').AnimationSet;
  export default animations;
}

declare module '*.gal' {
  const automata: readonly import('./kit/gal/automaton.js').Automaton[];
  export default automata;
}

declare module '*.tmj' {
  const map: import('./kit/tiles/map-data.js').MapData;
  export default map;
}

declare module '*.tmx' {
  const map: import('./kit/tiles/map-data.js').MapData;
  export default map;
}
