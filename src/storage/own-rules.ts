import * as v from 'valibot';
import { readEntry, writeEntry } from './entry.ts';
import { keepAside } from './set-aside.ts';
import { readText, writeText } from './store.ts';

export const RULES_KEY = 'rules:';
const SWITCH_KEY = 'own-game:';
const RulesSchema = v.object({ rules: v.record(v.string(), v.string()) });

/** Each course's rules as this page last saw them. */
const seen = new Map<string, Record<string, string>>();

/** The code of each rule that the reader has changed freely on the play page, by the rule's name. */
export function readOwnRules(course: string): Record<string, string> {
  const rules = readEntry(RULES_KEY + course, RulesSchema)?.rules ?? {};
  seen.set(course, rules);
  return rules;
}

/** Undefined gives the rule back to the game. Another tab's unseen version is set aside. */
export function writeOwnRule(course: string, ruleName: string, code: string | undefined): void {
  const known = seen.get(course)?.[ruleName];
  const rules = readOwnRules(course);
  if (Object.hasOwn(rules, ruleName) && rules[ruleName] !== known) {
    keepAside({ key: `${RULES_KEY}${course}/${ruleName}`, text: rules[ruleName] });
  }
  // JSON leaves out a key whose value is undefined.
  writeEntry(RULES_KEY + course, { rules: { ...rules, [ruleName]: code } });
  readOwnRules(course);
}

/** Whether the play page was left running on the reader's code. */
export function playsOnOwnRules(course: string): boolean {
  return readText(SWITCH_KEY + course) === 'on';
}

export function rememberPlaysOnOwnRules(course: string, isOn: boolean): void {
  writeText(SWITCH_KEY + course, isOn ? 'on' : undefined);
}
