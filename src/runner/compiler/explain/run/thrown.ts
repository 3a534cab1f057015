import type { Problem } from '../../../protocol/fault.ts';
import { declaredBy, isVariable, visibleAt } from '../../compile/scopes.ts';
import { ancestorsOf, isTarget, namesIn, type NodeOf, type Path } from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, tell, type Pair } from '../message.ts';
import { closestTo } from '../spelling.ts';
import { explainTooManyValues } from './endless.ts';
import { explainClue } from './clues.ts';
import { explainNotAFunction } from './not-a-function.ts';
import {
  explainEitherWrite,
  explainFrozen,
  explainInsideSingleValue,
  explainReadOnly,
} from './read-only.ts';
import type { Site } from './site.ts';
import { explainUnknownName } from './unknown-name.ts';

/** `name` is whatever the wording's group caught, if it has one. */
type Explain = (name: string, site: Site) => Problem | undefined;

function adviceOnEarlyUse(use: Path<NodeOf<'Identifier'>>, isInOwnValue: boolean): Pair {
  const { name, start } = use.node;
  const earlier = ancestorsOf(use)
    .flatMap(declaredBy)
    .filter((id) => id.start < start);
  const names = earlier.map((id) => id.name);
  // The variable being made is one of these, so a second is another of the same name.
  if (isInOwnValue && names.filter((each) => each === name).length > 1) {
    return [
      'To change a variable that you already have, leave out `let` or `const`.',
      '如果想修改已有的变量，就去掉前面的 `let` 或 `const`。',
    ];
  }
  const advice: Pair = isInOwnValue
    ? ['A new variable cannot be worked out from itself.', '新变量的值不能用它自己来算。']
    : ['Move its declaration above this line.', '把它的声明移到这一行前面。'];
  const meant = closestTo(name, names);
  if (!meant) return advice;
  return isInOwnValue
    ? [`${advice[0]} Did you mean ${code(meant)}?`, `${advice[1]}你想写的是不是 ${code(meant)}？`]
    : [
        `Did you mean ${code(meant)}? If not, move the declaration of ${code(name)} above this line.`,
        `你想写的是不是 ${code(meant)}？如果不是，就把 ${code(name)} 的声明移到这一行前面。`,
      ];
}

const usedTooEarly: Explain = (name, { paths, parsed, line }) => {
  for (const path of paths.filter(isVariable)) {
    const id = visibleAt(path).get(path.node.name);
    const isInOwnValue = ancestorsOf(path).some(
      ({ node }) => node.type === 'VariableDeclarator' && node.id === id,
    );
    if (!id || (name ? id.name !== name : id.start <= path.node.start && !isInOwnValue)) continue;
    const made = parsed.lineAt(id.start);
    const message = tell(
      'used-too-early',
      [
        `${code(id.name)} is used before line ${made} has made it.`,
        `${code(id.name)} 要等第 ${made} 行执行完才有，这里用得太早了。`,
      ],
      adviceOnEarlyUse(path, isInOwnValue),
    );
    return { ...message, line };
  }
  return undefined;
};

const changedConst: Explain = (_name, { paths, parsed }) => {
  const constants = parsed.paths.flatMap(({ node }) =>
    node.type === 'VariableDeclaration' && node.kind === 'const' ? namesIn(node) : [],
  );
  for (const path of paths.filter(isVariable).filter(isTarget)) {
    const id = visibleAt(path).get(path.node.name);
    if (!id || !constants.includes(id)) continue;
    const made = parsed.lineAt(id.start);
    const message = tell(
      'changed-const',
      [
        `${code(id.name)} was made with \`const\`, so it cannot be changed.`,
        `${code(id.name)} 是用 \`const\` 声明的，不能再改变。`,
      ],
      [
        `On line ${made}, change \`const\` to \`let\`.`,
        `把第 ${made} 行的 \`const\` 改成 \`let\`。`,
      ],
    );
    return { ...message, line: parsed.lineAt(path.node.start) };
  }
  return undefined;
};

const insideNothing: Explain = (field, { paths, parsed, line, clues }) => {
  const owners = paths.filter(({ key }) => key === 'object');
  const named = owners.filter(
    ({ parent }) => parent && textOf(parent.node, parsed).endsWith(`.${field}`),
  );
  const candidates = named.length ? named : owners;
  const names = new Set(candidates.map(({ node }) => textOf(node, parsed)));

  // The bad index is in this statement, or in the one that made the variable.
  const made = candidates.flatMap((path) => visibleAt(path).get(textOf(path.node, parsed)) ?? []);
  const lines = [...paths.map(({ node }) => node), ...made].map(({ start }) =>
    parsed.lineAt(start),
  );
  const clue = clues.filter((each) => lines.includes(each.line)).at(-1);
  if (clue) return explainClue(clue);

  // `const { row } = …` looks inside its right side, which is not among the names.
  const unpacks = paths.some(({ node }) => node.type === 'ObjectPattern');
  const [only] = names.size === 1 && !unpacks ? [...names].map(code) : [];
  const message = tell(
    'undefined-value',
    only
      ? [
          `${only} has no value here, so there is nothing to look inside.`,
          `${only} 在这里没有值，所以取不到它的元素或属性。`,
        ]
      : [
          'This line looks inside something that has no value.',
          '这一行想取元素或属性，可是方括号或点号前面没有值。',
        ],
    [
      'Check that each variable was given a value, and that each index and field exists. `console.log` will show you.',
      '检查每个变量是否赋过值，每个下标和属性是否存在。可以用 `console.log` 看一看。',
    ],
  );
  return { ...message, line };
};

const notAList: Explain = (_name, { line, clues }) => {
  const clue = clues.filter((each) => each.line === line).at(-1);
  const message = tell(
    'not-a-list',
    [
      'This line goes through the items of something that is not an array.',
      '这一行想逐个取出元素，可是那个值不是数组。',
    ],
    [
      '`of`, `...` and `[a, b] =` need an array. To count up to a number, use `for (let i = 0; i < n; i++)`.',
      '`of`、`...` 和 `[a, b] =` 都只能用于数组。想从 0 数到某个数，用 `for (let i = 0; i < n; i++)`。',
    ],
  );
  return clue ? explainClue(clue) : { ...message, line };
};

const badLength: Explain = (_name, { line }) => {
  const message = tell(
    'bad-length',
    [
      'This line makes an array or a string of an impossible length.',
      '这一行想造的数组或字符串，长度不对。',
    ],
    [
      'A length is a whole number, 0 or more. Check too that no loop makes it grow for ever.',
      '长度必须是不小于 0 的整数。也看看是不是有循环让它不停地变长。',
    ],
  );
  return { ...message, line };
};

const NOT_WRITABLE = [
  /^Cannot (?:assign to read only|add|define|redefine|delete) property|^Immutable prototype/,
  /is (?:read-only|not extensible)$|non-(?:configurable|writable)|^can't set prototype/,
  /^Attempted to assign to readonly|^Attempting to (?:change|define)|^Unable to delete property/,
];

/** Each browser's wording, in the order Chromium, Firefox, WebKit. The first to explain wins. */
const WORDINGS: [Explain, ...RegExp[]][] = [
  [
    explainUnknownName,
    /^(\S+) is not defined/,
    /^assignment to undeclared variable (\S+)/,
    /^Can't find variable: (\S+)/,
  ],
  [
    usedTooEarly,
    /^Cannot access '(.*)' before init/,
    /^can't access lexical declaration '(.+)'/,
    /^Cannot access uninitialized/,
  ],
  [
    changedConst,
    /^Assignment to constant/,
    /^invalid assignment to const/,
    /^Attempted to assign to readonly/,
  ],
  [explainFrozen, ...NOT_WRITABLE],
  [
    explainInsideSingleValue,
    /^Cannot create property|^Cannot assign to read only property .* of string/,
    /^can't assign to property/,
  ],
  [explainEitherWrite, /^\d+ is read-only$/, /^Attempted to assign to readonly/],
  [explainReadOnly, ...NOT_WRITABLE],
  [
    notAList,
    /is not iterable/,
    /Symbol\.iterator/,
    /^Spread syntax requires|is not a function \(near '\.\.\..*(?:\bof\b|\] ?=)/,
  ],
  [explainNotAFunction, /^(.*?) is not a function/],
  [
    insideNothing,
    /^Cannot (?:read|set) properties of \w+ \(\w+ '(.*)'\)|^Cannot destructure/,
    /^can't access property "?([^", ]*)|is (?:undefined|null)$|has no properties$/,
    /^(?:undefined|null) is not an object(?: \(evaluating '.*\.(\w+)'\))?|cannot be destructured/,
  ],
  // Chromium and WebKit call this a full stack.
  [(_name, site) => explainTooManyValues(site), /^too many (?:function )?arguments/],
  [
    badLength,
    /^Invalid (?:array|string) length/i,
    /^allocation size overflow|^out of memory/i,
    /^Array (?:size|length)/,
  ],
];

export function explainThrown(message: string, site: Site): Problem | undefined {
  for (const [explain, ...wordings] of WORDINGS) {
    const match = wordings.map((wording) => wording.exec(message)).find(Boolean);
    const problem = match && explain(match[1] ?? '', site);
    if (problem) return problem;
  }
  return undefined;
}
