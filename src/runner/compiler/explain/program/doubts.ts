import { HOOKS, KEYS, type Hook } from '#kit/names.ts';
import type { Problem } from '../../../protocol/fault.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { namesIn } from '../../compile/tree.ts';
import { idleFunctions, PROGRAM_TASK } from '../../program/compile-program.ts';
import { keyParameterAt, partnerOf, spelledText } from '../../program/keys-used.ts';
import { findLikelyBugs } from '../lint/likely-bugs.ts';
import { code, tell, type Message } from '../message.ts';
import { closestTo } from '../spelling.ts';
import { keyAdvice } from './key-advice.ts';

/** What other toolkits call the hooks. */
const OTHER_NAMES: [RegExp, Hook][] = [
  [/^(loop|gameloop|tick|onupdate)$/i, 'update'],
  [/^(render|paint|ondraw)$/i, 'draw'],
  [/^((on)?key(press(ed)?|down)|oninput)$/i, 'onKey'],
  [/^((on)?(mouse)?(click(ed)?|press(ed)?|down)|ontouch)$/i, 'onTap'],
];

function whyIdle(name: string, missing: Hook[]): Message | undefined {
  const written = code(name);
  if (missing.some((hook) => hook === name)) {
    return tell(
      'nested-function',
      [
        `${written} is inside other braces, where the kit cannot find it, so it never runs.`,
        `${written} 写在了别的花括号里面，工具箱找不到它，所以它不会执行。`,
      ],
      [`Move ${written} out, so that it stands by itself.`, `把 ${written} 移到最外层。`],
    );
  }
  const what: [string, string] = [
    `Nothing calls ${written}, so it never runs.`,
    `没有任何地方调用 ${written}，所以它不会执行。`,
  ];
  if (/^(setup|init|start|main)$/.test(name)) {
    return tell('idle-function', what, [
      `To run it once at the start, add the line \`${name}();\` at the end of your code.`,
      `想让它在开始时执行一次，就在代码末尾加一行 \`${name}();\`。`,
    ]);
  }
  const meant = OTHER_NAMES.find(([names]) => names.test(name))?.[1] ?? closestTo(name, missing);
  if (!meant || !missing.some((hook) => hook === meant)) return undefined;
  return tell('misspelt-hook', what, [
    `Did you mean \`${meant}\`? The kit calls a function with exactly that name.`,
    `你想写的是不是 \`${meant}\`？名字一字不差，工具箱才会调用它。`,
  ]);
}

function idleHooks(parsed: Parsed): Problem[] {
  const defined = parsed.tree.body.flatMap(namesIn).map(({ name }) => name);
  const missing = HOOKS.filter((hook) => !defined.includes(hook));
  return idleFunctions(parsed).flatMap(({ name, start }) => {
    const message = whyIdle(name, missing);
    return message ? [{ ...message, line: parsed.lineAt(start) }] : [];
  });
}

/** Strings that `onKey` compares its key with, and that no key is called. */
function impossibleKeys(parsed: Parsed): Problem[] {
  const { paths, lineAt } = parsed;
  return paths.flatMap((path) => {
    const written = path.node.type === 'Literal' ? spelledText(path) : undefined;
    if (written === undefined || KEYS.includes(written)) return [];
    const parameter = keyParameterAt(path);
    if (!parameter || partnerOf(path, parsed) !== parameter) return [];
    const isChanged = paths.some(
      ({ node }) =>
        node.type === 'AssignmentExpression' && namesIn(node.left)[0]?.name === parameter,
    );
    if (isChanged) return [];
    const key = code(`'${written}'`);
    const what: [string, string] = [
      `\`onKey\` is never given ${key}.`,
      `\`onKey\` 不会收到 ${key}。`,
    ];
    return [{ ...tell('misspelt-key', what, keyAdvice(written)), line: lineAt(path.node.start) }];
  });
}

/** The first thing in a program that stops nothing, and is probably not what was meant. */
export function findDoubt(parsed: Parsed): Problem | undefined {
  const likelyBugs = findLikelyBugs(parsed, PROGRAM_TASK);
  return [...idleHooks(parsed), ...impossibleKeys(parsed), ...likelyBugs][0];
}
