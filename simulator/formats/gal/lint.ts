// What is valid GAL, but most likely not meant.

import {
  ANY,
  type AutomatonTree,
  type Call,
  type Condition,
  callsIn,
  END,
  statesByName,
  type Transition,
} from '../../../firmware/kit/gal/tree.js';
import { locate, type Place, quote, type Warn } from '../../../hal/input-error.js';
import { suggest } from '../../io/suggest.js';
import type { Parsed } from './parse.js';
import { printCall } from './print.js';

/** Conditions with up to this many distinct calls are checked against a full truth table. */
const MAX_CALLS = 8;
/** The budget for one file. Past it, dead transitions go unreported instead of taking seconds. */
const MAX_EVALUATIONS = 2_000_000;
const MAX_WARNINGS = 50;

type Report = (node: object, problem: string) => void;

export function lintGal({ automata, places }: Parsed, warn: Warn): void {
  const found: [Place, string][] = [];
  const report: Report = (node, problem) => found.push([places.get(node) as Place, problem]);
  const finder = new DeadTransitionFinder();
  const names = new Set<string>();
  for (const automaton of automata) {
    if (names.has(automaton.name))
      report(automaton, `there is already an automaton ${quote(automaton.name)}; rename one`);
    names.add(automaton.name);
    lintStates(automaton, report);
    for (const { transitions } of statesByName(automaton).values()) {
      for (const dead of finder.deadIn(transitions)) {
        report(
          dead,
          'this can never fire, since it is false or one above comes first; move it up, or remove it',
        );
      }
    }
  }
  found.sort(([a], [b]) => (a.line ?? 0) - (b.line ?? 0));
  for (const [place, problem] of found.slice(0, MAX_WARNINGS)) warn(locate(problem, place));
}

function lintStates(automaton: AutomatonTree, report: Report): void {
  const states = statesByName(automaton);
  const reported = new Set([END, ANY]);
  function checkDeclared(node: object, name: string): void {
    if (states.has(name) || reported.has(name)) return;
    reported.add(name);
    const near = reported.size > MAX_WARNINGS ? '' : suggest(name, [...states.keys()]);
    report(
      node,
      `the state ${quote(name)} is not declared, so nothing happens in it; ${near.startsWith('did') ? near : `add "* (${name})"`}`,
    );
  }
  checkDeclared(automaton, automaton.initial);

  const reached = new Set([automaton.initial, ...(states.has(ANY) ? [ANY] : [])]);
  let reachesAll = false;
  for (const name of reached) {
    for (const { target } of states.get(name)?.transitions ?? []) {
      reachesAll ||= target === ANY;
      reached.add(target);
    }
  }
  for (const state of automaton.states) {
    if (state.name === END) continue;
    if (states.get(state.name) !== state) {
      report(
        state,
        `the state ${quote(state.name)} is declared again below, and only the last counts; join them`,
      );
    } else if (!reachesAll && !reached.has(state.name)) {
      report(
        state,
        `the state ${quote(state.name)} is never reached; lead a transition to it, or remove it`,
      );
    }
    for (const transition of state.transitions) checkDeclared(transition, transition.target);
  }
}

/**
 * Finds transitions that can never fire. It treats each distinct call as an independent boolean, so
 * it may miss some, but all that it reports are dead.
 */
class DeadTransitionFinder {
  private evaluations = 0;
  private readonly texts = new Map<Call, string>();

  deadIn(transitions: readonly Transition[]): Transition[] {
    const callsOf = transitions.map(({ condition }) =>
      callsIn(condition)
        .filter(({ name }) => name !== 'True')
        .map((call) => this.textOf(call)),
    );
    const soFar = new Set<string>();
    return transitions.filter(({ condition }, at) => {
      if (this.evaluations > MAX_EVALUATIONS) return false;
      for (const call of callsOf[at] ?? []) soFar.add(call);
      const calls = [...(soFar.size <= MAX_CALLS ? soFar : new Set(callsOf[at]))];
      if (calls.length > MAX_CALLS) return false;
      this.evaluations += at;
      const earlier = transitions
        .slice(0, at)
        .filter((_, each) => callsOf[each]?.every((call) => calls.includes(call)));
      for (let truths = 0; truths < 1 << calls.length; truths++) {
        const holds = (each: Condition): boolean => this.holds(each, calls, truths);
        if (holds(condition) && !earlier.some((other) => holds(other.condition))) return false;
      }
      return true;
    });
  }

  private holds(condition: Condition, calls: readonly string[], truths: number): boolean {
    this.evaluations++;
    const holds = (part: Condition): boolean => this.holds(part, calls, truths);
    if (condition.kind === 'call')
      return (
        condition.name === 'True' || ((truths >> calls.indexOf(this.textOf(condition))) & 1) === 1
      );
    if (condition.kind === 'not') return !holds(condition.of);
    return condition.kind === 'and' ? condition.all.every(holds) : condition.all.some(holds);
  }

  private textOf(call: Call): string {
    const text = this.texts.get(call) ?? printCall(call);
    this.texts.set(call, text);
    return text;
  }
}
