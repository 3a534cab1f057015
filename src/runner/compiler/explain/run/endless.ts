import { STEP_LIMIT } from '#common/limits.ts';
import { TIME_LIMIT_MS, type Limit, type Problem } from '../../../protocol/fault.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { isVariable } from '../../compile/scopes.ts';
import { ancestorsOf, isFunction, isLoop, isTarget, pathsUnder } from '../../compile/tree.ts';
import type { Loop, Path } from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, tell, type Pair } from '../message.ts';
import { functionName, ownerOf } from './functions.ts';
import type { Site } from './site.ts';

// Code that was stopped might have ended if left alone. Only its text can show that it would not.

const OUT_OF_ROOM: Pair = [
  'The computer ran out of room for calls inside calls, so the code was stopped.',
  '一层套一层的调用太多，电脑装不下了，代码已经被强行停止。',
];

const TOO_MANY_VALUES = tell(
  'too-many-values',
  [
    'This line hands a function more values than one call can take.',
    '这一行一次交给函数的值太多了，一次调用装不下。',
  ],
  [
    'Each item of the array becomes a value of its own. Should it be so long? If so, go through it with a loop.',
    '数组里的每个元素都成了一个单独的参数。这个数组本来就该这么长吗？如果是，就改用循环逐个处理。',
  ],
);

function stillGoing([en, zh]: Pair, limit: Limit): Pair {
  const seconds = TIME_LIMIT_MS / 1000;
  const used: Pair =
    limit === 'time'
      ? [`${seconds} seconds`, `${seconds} 秒`]
      : [`${STEP_LIMIT / 1e6} million steps`, `${STEP_LIMIT / 1e4} 万步`];
  return [
    `${en} was still going when the call had used its ${used[0]}, so it was stopped.`,
    `这次调用已经用完了 ${used[1]}的限额，${zh}还没有结束，所以被强行停止了。`,
  ];
}

/** The first variable of a condition, if the loop can change nothing that the condition reads. */
function unchangedIn(loop: Path<Loop>, test: Path[], parsed: Parsed): string | undefined {
  if (test.some(({ key }) => /^(callee|object)$/.test(key))) return undefined;
  const watched = test.filter(isVariable).map(({ node }) => node.name);
  const owner = ownerOf(loop)?.node;
  const mayChange = parsed.paths.filter(isVariable).some((path) => {
    if (!isTarget(path) || !watched.includes(path.node.name)) return false;
    // The loop may call any other function.
    return ownerOf(path)?.node !== owner || ancestorsOf(path).includes(loop);
  });
  return mayChange ? undefined : watched[0];
}

function adviceFor(loop: Path<Loop> | undefined, { parsed }: Site): Pair {
  if (!loop || !('test' in loop.node)) {
    return [
      'Check whether what it goes through is huge, or grows as the loop runs.',
      '看看它遍历的数组是不是特别长，或者一边遍历一边在变长。',
    ];
  }
  const { test } = loop.node;
  if (!test || test.type === 'Literal') {
    return [
      'Its condition is always true, so only a `break` or a `return` can end it. Check that it reaches one, and soon.',
      '它的条件永远成立，只有 `break` 或 `return` 才能结束它。检查一下，是不是很快就能执行到。',
    ];
  }
  const condition = code(textOf(test, parsed));
  const unchanged = unchangedIn(loop, pathsUnder(test), parsed);
  if (unchanged) {
    const name = code(unchanged);
    return [
      `Nothing in the loop changes ${name}, so ${condition} stays true. Change ${name} on every turn.`,
      `循环里没有任何地方改变 ${name}，所以 ${condition} 一直成立。每一遍都要改变 ${name}。`,
    ];
  }
  return [
    `${condition} had not yet become false. Check that every turn brings the end nearer, and that the end is not too far off.`,
    `到那时 ${condition} 仍然成立。检查一下：是不是每一遍都离结束更近一步？要走的轮数是不是太多了？`,
  ];
}

export function explainEndlessLoop(limit: Limit, site: Site): Problem {
  const loop = site.paths.filter((path): path is Path<Loop> => isLoop(path.node)).at(-1);
  const what = stillGoing(['This loop', '这个循环'], limit);
  return { ...tell('endless-loop', what, adviceFor(loop, site)), line: site.line };
}

/** One named function calls another, or hands it on to be called. */
interface Link {
  from: string;
  to: string;
  line: number;
}

function linksIn({ paths, lineAt }: Parsed): Link[] {
  const names = new Set(paths.filter(({ node }) => isFunction(node)).map(functionName));
  return paths.filter(isVariable).flatMap((path) => {
    const to = path.node.name;
    if (!names.has(to) || !/^(callee|arguments)$/.test(path.key)) return [];
    const from = namedOwnerOf(path);
    return from ? [{ from, to, line: lineAt(path.node.start) }] : [];
  });
}

function namedOwnerOf(path: Path): string | undefined {
  const functions = ancestorsOf(path).filter(({ node }) => isFunction(node));
  return functions.map(functionName).find(Boolean);
}

function reachedFrom(name: string, links: Link[]): Set<string> {
  const reached = new Set([name]);
  for (const each of reached) for (const { from, to } of links) if (from === each) reached.add(to);
  return reached;
}

const MOST_LINKS = 200;

/** The stop may come on any line, even in a helper, so the call that comes round again is sought. */
function recursionAt({ parsed, paths }: Site): Link | undefined {
  const links = linksIn(parsed).slice(0, MOST_LINKS);
  const stoppedIn = paths.map(namedOwnerOf).find(Boolean);
  const circular = links.filter(({ from, to }) => {
    const reached = reachedFrom(to, links);
    return reached.has(from) && (!stoppedIn || reached.has(stoppedIn));
  });
  return circular.find(({ from, to }) => from === stoppedIn && to === from) ?? circular[0];
}

function spreadsIntoCall({ node, key }: Path, parsed: Parsed): boolean {
  if (key === 'callee') return textOf(node, parsed).endsWith('.apply');
  return key === 'arguments' && node.type === 'SpreadElement';
}

export function explainTooManyValues({ line }: Site): Problem {
  return { ...TOO_MANY_VALUES, line };
}

/** For a call that was stopped outside any loop. */
export function explainEndlessRecursion(limit: Limit, site: Site): Problem {
  const { line, paths, parsed } = site;
  const what = limit === 'stack' ? OUT_OF_ROOM : stillGoing(['The code', '代码'], limit);
  const recursion = recursionAt(site);
  const spreads = limit === 'stack' && paths.some((path) => spreadsIntoCall(path, parsed));
  if (spreads && !recursion) return explainTooManyValues(site);
  if (spreads || !recursion) {
    const advice: Pair = spreads
      ? [
          'One call can fill that room too, if it is handed every item of a huge array. Check how long the array on this line is, and look for a function that calls itself.',
          '如果把一个特别长的数组拆开交给函数，一次调用也会装不下。看看这一行的数组有多长，再看看有没有函数在调用自己。',
        ]
      : [
          'Look for something huge, for something that holds itself, or for calls that go round in a circle.',
          '看看有没有特别大的数组、自己包含自己的对象，或者绕成一圈的调用。',
        ];
    return { ...tell('endless-recursion', what, advice), line };
  }
  const [from, to] = [code(recursion.from), code(recursion.to)];
  const circle: Pair =
    from === to
      ? [`${from} calls itself here.`, `${from} 在这里调用了自己。`]
      : [
          `${from} calls ${to} here, which leads back to ${from}.`,
          `${from} 在这里调用 ${to}，后者又会绕回 ${from}。`,
        ];
  const message = tell('endless-recursion', what, [
    `${circle[0]} Take that call out, or see that an \`if\` soon returns an answer without calling again.`,
    `${circle[1]}去掉这个调用；或者用一个 \`if\`，让它很快就能直接返回结果，不再调用。`,
  ]);
  return { ...message, line: recursion.line };
}
