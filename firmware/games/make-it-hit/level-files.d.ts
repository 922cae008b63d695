// The package's build reads every level in the folder, in the order of their names.
declare module '*.yaml' {
  const levels: readonly import('./level.js').Level[];
  export default levels;
}
