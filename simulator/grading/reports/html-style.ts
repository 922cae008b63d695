export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f5f8; --card: #fff; --ink: #1b1f2e; --quiet: #5d6579; --line: #dde0e8;
  --good: #1f8a5b; --pale: #cdebdc; --bad: #c22a3a; --warning: #fff3d1; --link: #2453b8;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12141c; --card: #1c1f2b; --ink: #e8eaf2; --quiet: #9aa2b8; --line: #30354a;
    --good: #4cc790; --pale: #24503d; --bad: #ff7b86; --warning: #41371a; --link: #8fb4ff;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 76rem; margin: 0 auto; padding: 2rem 1rem;
  background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif;
}
h1, h2, h3, th, p, li { overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.8rem; }
h2 { display: flex; justify-content: space-between; gap: 1rem; margin: 0 0 .75rem; font-size: 1.2rem; }
h3 { margin: 0 0 .5rem; font-size: 1rem; }
header p { margin: .25rem 0 1.5rem; color: var(--quiet); }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
section { margin-bottom: 1rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.quiet { color: var(--quiet); font-weight: 400; }
.bad { color: var(--bad); white-space: nowrap; }
.score { white-space: nowrap; }

.summary { display: flex; flex-wrap: wrap; gap: 1.5rem 3rem; align-items: center; justify-content: space-between; }
dl { display: flex; flex-wrap: wrap; gap: 1rem 2.25rem; margin: 0; }
dt { color: var(--quiet); }
dd { margin: 0; font-size: 2rem; font-weight: 600; }
.spread { display: flex; flex: 0 1 26rem; gap: 3px; margin: 0; padding: 1.2rem 0 0; color: var(--quiet); font-size: .75rem; list-style: none; }
.spread li { flex: 1; white-space: nowrap; }
.column { display: flex; align-items: end; height: 4rem; border-bottom: 1px solid var(--line); }
.column span { position: relative; flex: 1; border-radius: 3px 3px 0 0; background: var(--good); }
.column b { position: absolute; bottom: 100%; width: 100%; color: var(--ink); text-align: center; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem .75rem .35rem 0; text-align: left; }
thead th { color: var(--quiet); font-size: .85rem; font-weight: 400; overflow-wrap: normal; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { min-width: 7rem; font-weight: 600; }
tbody .plain { font-weight: 400; }
.number { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.wide { width: 8rem; }
.bar { display: block; width: 7rem; height: 8px; border-radius: 4px; background: var(--line); }
.bar span { display: block; height: 100%; border-radius: 4px; background: var(--good); }
.cells { display: flex; flex-wrap: wrap; gap: 2px; }
.cells > * { width: 20px; height: 20px; border-radius: 4px; background: var(--pale); }
.cells .lost { background: var(--bad); color: var(--card); font-size: 11px; font-weight: 700; line-height: 20px; text-align: center; }

.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(32rem, 100%), 1fr)); gap: .75rem; }
article { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start; padding: .75rem; border-radius: 8px; background: var(--page); break-inside: avoid; scroll-margin: 4rem; }
article:target { outline: 2px solid var(--bad); }
article div { flex: 1 1 12rem; min-width: 0; }
img { border-radius: 4px; image-rendering: pixelated; }
pre { margin: 0; font: 13px/1.45 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.warning { margin: 0 0 .75rem; padding: .5rem .75rem; border-radius: 6px; background: var(--warning); }
details { margin-top: .75rem; }
summary { color: var(--good); cursor: pointer; }
details ol { columns: 26rem; margin: .5rem 0 0; }
@media (max-width: 40rem) { .wide { display: none; } section { padding: .75rem; } }
`;
