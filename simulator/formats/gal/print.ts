// Rules as GAL text, and automata as graphs for Graphviz.

import {
  ANY,
  type AutomatonTree,
  type Call,
  type Choice,
  type Condition,
  END,
  statesByName,
  type Transition,
} from '../../../firmware/kit/gal/tree.js';

export const printCall = ({ name, args }: Call): string =>
  args.length === 0 ? name : `${name}(${args.join(', ')})`;

function printCondition(condition: Condition): string {
  if (condition.kind === 'call') return printCall(condition);
  // More brackets than this parser needs, so that the GAL course's own parsers read it the same.
  const inner = (part: Condition): string =>
    part.kind === 'call' ? printCall(part) : `(${printCondition(part)})`;
  if (condition.kind === 'not') return `!${inner(condition.of)}`;
  return condition.all.map(inner).join(condition.kind === 'and' ? ' & ' : ' / ');
}

const printChoice = ({ percent, actions }: Choice): string =>
  (percent === null ? '' : `${percent}% `) + actions.map(printCall).join('; ');

export const printRule = ({ condition, choices }: Transition): string =>
  `${printCondition(condition)} ? ${choices.map(printChoice).join(' / ')}`.trimEnd();

/** An edge's number is the order in which its state tries it. No name or rule holds a quote. */
export function printDot(automaton: AutomatonTree): string {
  const states = statesByName(automaton);
  const node = (name: string): string => `"${name === END || name === ANY ? `(${name})` : name}"`;
  const targets = new Set([
    automaton.initial,
    ...[...states.values()].flatMap(({ transitions }) => transitions.map(({ target }) => target)),
  ]);
  const undeclared = [...targets].filter((name) => !states.has(name));
  const lines = [
    `label="${automaton.name}"; rankdir=LR; node [shape=box, style=rounded];`,
    `"(start)" [shape=point]; "(start)" -> ${node(automaton.initial)};`,
    ...[...states.keys()].map((name) => `${node(name)};`),
    ...undeclared.map(
      (name) => `${node(name)} [${name === END ? 'shape=doublecircle' : 'style=dashed'}];`,
    ),
    ...[...states.values()].flatMap(({ name, transitions }) =>
      // One edge for each target, or a state's loops would be a tangle.
      [...new Set(transitions.map(({ target }) => target))].map((to) => {
        const rules = transitions.flatMap((each, at) =>
          each.target === to ? [`${at + 1}. ${printRule(each)}\\l`] : [],
        );
        return `${node(name)} -> ${node(to)} [label="${rules.join('')}"];`;
      }),
    ),
  ];
  return `digraph "${automaton.name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}
