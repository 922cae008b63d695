// What importing an asset file gives. The build converts the file; nothing is read at run time.

declare module '*.png' {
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

declare module '*.ani' {
  const animations: import('./kit/animation.js').AnimationSet;
  export default animations;
}

declare module '*.gal' {
  const automata: readonly import('./kit/gal/automaton.js').Automaton[];
  export default automata;
}
