import type { Fault, Problem } from '../../../protocol/fault.ts';
import { isFunction } from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, spaced, tell, type Pair } from '../message.ts';
import { explainClue, NOT_A_NUMBER } from './clues.ts';
import { functionName, ownerOf } from './functions.ts';
import type { Site } from './site.ts';

type Malformed = Extract<Fault, { kind: 'malformed' }>;

function explainNoResult({ wanted }: Malformed, { parsed, task, line, clues }: Site): Problem {
  const { paths, lineAt } = parsed;
  const name = code(task.name);
  const outer = paths.filter((path) => isFunction(path.node) && !ownerOf(path));
  const main = (outer.find((path) => functionName(path) === task.name) ?? outer.at(-1))?.node;
  const inside = paths.filter(
    ({ node }) => main && main.start <= node.start && node.end <= main.end,
  );
  const returns = inside.filter(
    ({ node, key, parent }) =>
      node.type === 'ReturnStatement' ||
      (key === 'body' && parent && isFunction(parent.node) && node.type !== 'BlockStatement'),
  );
  const own = returns.filter((path) => ownerOf(path)?.node === main);
  const end = main && lineAt(main.end - 1);

  const taken = own.find(
    ({ node }) => lineAt(node.start) === line && (line !== end || own.length === 1),
  )?.node;
  const value = taken?.type === 'ReturnStatement' ? taken.argument : taken;
  if (value) {
    if (clues.length) return explainClue(clues[clues.length - 1]);
    const written = code(textOf(value, parsed));
    const message = tell(
      'returned-undefined',
      [
        `${written} is \`undefined\` here, so ${name} hands back nothing.`,
        `这里的 ${written} 是 \`undefined\`，所以 ${name} 什么也没有返回。`,
      ],
      [
        `Make sure that it has a value in every case. It should be ${wanted.en}.`,
        `要保证它在每种情况下都有值。返回值应该是${wanted.zh}。`,
      ],
    );
    return { ...message, line };
  }
  if (own.length && !taken) {
    const message = tell(
      'missing-return-path',
      [
        `This time ${name} reached its end without meeting a \`return\`.`,
        `这一次，${name} 一直执行到末尾，也没有遇到 \`return\`。`,
      ],
      [
        'Every way through needs one. Which case do your conditions leave out?',
        '每种情况都要有 `return`。想一想，你的条件漏掉了哪种情况？',
      ],
    );
    return { ...message, line: end };
  }
  let advice: Pair = [
    `Write \`return\` and then the answer. It should be ${wanted.en}.`,
    `写上 \`return\`，后面跟着结果。返回值应该是${wanted.zh}。`,
  ];
  if (!taken && returns.some(({ node }) => node.type === 'ReturnStatement')) {
    advice = [
      `A \`return\` in an inner function ends only that one. ${name} needs its own.`,
      `内层函数的 \`return\` 只结束它自己，${name} 还需要自己的 \`return\`。`,
    ];
  } else if (main && textOf(main, parsed).includes('console.log')) {
    advice = [
      '`console.log` only shows a value to you. `return` hands it to the game.',
      '`console.log` 只是把值显示给你看，`return` 才能把它交给游戏。',
    ];
  }
  const message = tell(
    'missing-return',
    [`${name} ends without handing anything back.`, `${name} 执行完了，却没有返回任何结果。`],
    advice,
  );
  return { ...message, line: taken ? line : end };
}

function adviceFor({ got, path, wanted }: Malformed): Pair {
  if (/^-?\d+\.\d/.test(got) && /whole/.test(wanted.en)) {
    return [
      'Division can leave a fraction. Round it down with `Math.floor(…)`.',
      '除法可能得出小数，用 `Math.floor(…)` 向下取整。',
    ];
  }
  if (/^['"](true|false|null)['"]$/.test(got))
    return ['Write it without the quotes.', '把引号去掉。'];
  if (/^['"][-\d.]+['"]$/.test(got)) {
    return [
      'In quotes, digits are text. Drop the quotes, or turn the text into a number with `Number(…)`.',
      '带引号的数字是字符串。去掉引号，或者用 `Number(…)` 把它变成数。',
    ];
  }
  if (got.endsWith('Infinity')) return ['Look for a division by 0.', '看看是不是除以了 0。'];
  if (got === 'undefined' && /\.\w+$/.test(path)) {
    return [
      'Check that this field is there, and spelt exactly so.',
      '检查有没有这个属性，拼写是否完全一致。',
    ];
  }
  if (got === 'undefined')
    return [
      'That place holds no value. Check which indexes you fill, and with what.',
      '这个位置上没有值。检查一下你填了哪些下标，填的又是什么。',
    ];
  return [
    'Look at what follows `return`, and compare it with the type in the first line of the function.',
    '看看 `return` 后面的值，和函数开头写的返回类型比一比。',
  ];
}

export function explainMalformed(malformed: Malformed, site: Site): Problem {
  const { path, got } = malformed;
  const wanted = { ...malformed.wanted, zh: spaced(malformed.wanted.zh) };
  const fault = { ...malformed, wanted };
  if (path === '' && got === 'undefined') return explainNoResult(fault, site);
  if ((got === 'undefined' || got === 'NaN') && site.clues.length)
    return explainClue(site.clues[0]);
  if (got === 'NaN') return { ...NOT_A_NUMBER, line: site.line };

  const name = code(site.task.name);
  const what: Pair = path
    ? [
        `In what ${name} returned, ${code(path)} is ${code(got)}, but it should be ${wanted.en}.`,
        `${name} 返回的结果里，${code(path)} 是 ${code(got)}，可游戏在这里需要的是${wanted.zh}。`,
      ]
    : [
        `${name} returned ${code(got)}, but it should return ${wanted.en}.`,
        `${name} 返回了 ${code(got)}，可返回值应该是${wanted.zh}。`,
      ];
  return { ...tell('wrong-shape', what, adviceFor(fault)), line: site.line };
}
