import type { Problem } from '../../../protocol/fault.ts';
import type { Task } from '../../../protocol/program.ts';
import { declaredBy, isVariable, visibleAt } from '../../compile/scopes.ts';
import { ancestorsOf, isFunction, isTarget, namesIn, type Path } from '../../compile/tree.ts';
import { code, tell, type Message, type Pair } from '../message.ts';
import { didYouMean, foreignWord, KEYWORDS, MATH_NAMES } from '../names.ts';
import { closestTo, differsOnlyInCase } from '../spelling.ts';
import { functionName, ownerOf } from './functions.ts';
import type { Site } from './site.ts';

const BUILT_IN =
  'Math console Number Array String Object true false null undefined Infinity parseInt'.split(' ');
const PAGE_NAMES =
  /^(document|window|alert|prompt|confirm|input|localStorage|require|set(Timeout|Interval)|requestAnimationFrame|queueMicrotask)$/;

const FOREIGN = new Map(
  Object.entries({
    None: ['Python', 'null'],
    len: ['Python', 'list.length'],
    range: ['Python', 'for (let i = 0; i < 3; i++)'],
    print: ['Python/BASIC', 'console.log(…)'],
    int: ['Python/BASIC', 'Math.floor(…)'],
    float: ['Python', 'Number(…)'],
    str: ['Python', 'String(…)'],
    pass: ['Python', '{ }'],
    not: ['Python/BASIC', '!'],
    elif: ['Python', 'else if'],
    Int: ['BASIC', 'Math.floor(…)'],
    Val: ['BASIC', 'Number(…)'],
    Rnd: ['BASIC', 'Math.random()'],
    UBound: ['BASIC', 'list.length - 1'],
    ...Object.fromEntries(
      ['Next', 'Wend', 'EndIf', 'End', 'end', 'Loop'].map((end) => [end, ['BASIC', '}']]),
    ),
    Then: ['BASIC', 'if (…) { … }'],
  }),
);

function outOfScope(name: string, line: number, meant: string | undefined): Message {
  const advice: Pair = meant
    ? [
        `Did you mean ${code(meant)}? If not, declare ${code(name)} further out, or move this line in to where it exists.`,
        `你想写的是不是 ${code(meant)}？如果不是，就把 ${code(name)} 的声明移到外面，或者把这一行移进去。`,
      ]
    : [
        'Declare it further out, before the braces open, or move this line inside them.',
        '把声明移到花括号外面，或者把这一行移进去。',
      ];
  return tell(
    'out-of-scope',
    [
      `${code(name)} is made on line ${line}, and exists only inside that loop or those braces.`,
      `${code(name)} 是在第 ${line} 行声明的，出了那个循环或那对花括号就不存在了。`,
    ],
    advice,
  );
}

/** `use` is outside `owner`, the function that has `name` for a parameter. */
function outsideItsFunction(
  name: string,
  owner: string,
  use: Path | undefined,
  task: Task,
): Message {
  const isTrial =
    owner === task.name &&
    use &&
    !ownerOf(use) &&
    ancestorsOf(use).some(
      ({ node }) => node.type === 'CallExpression' && namesIn(node.callee)[0]?.name === owner,
    );
  return tell(
    'parameter-outside',
    [
      `${code(name)} is a parameter of ${code(owner)}, so it exists only inside that function.`,
      `${code(name)} 是 ${code(owner)} 的参数，只在这个函数里面才有。`,
    ],
    isTrial
      ? [
          `Run calls ${code(owner)} for you, so you can delete this call. To try it yourself, give it a real value.`,
          `运行时会自动调用 ${code(owner)}，所以这个调用可以删掉。想自己试一试，就给它一个具体的值。`,
        ]
      : [
          `Move this code inside ${code(owner)}, or hand the value over as a parameter.`,
          `把这段代码移到 ${code(owner)} 里面，或者把这个值作为参数传过来。`,
        ],
  );
}

function undeclared(name: string): Message {
  return tell(
    'undeclared',
    [
      `${code(name)} is given a value, but it was never made.`,
      `${code(name)} 还没有声明，就被赋值了。`,
    ],
    [
      `The first time, write ${code(`let ${name}`)}.`,
      `第一次用它时，要写 ${code(`let ${name}`)}。`,
    ],
  );
}

function couldBeText(use: Path | undefined): boolean {
  const parent = use?.parent?.node;
  if (parent?.type === 'BinaryExpression') return /^[=!]=/.test(parent.operator);
  if (parent?.type !== 'CallExpression')
    return /^(ReturnStatement|SwitchCase|ConditionalExpression)$/.test(parent?.type ?? '');
  return (
    parent.arguments[0] === use?.node && /^(text|console)$/.test(namesIn(parent.callee)[0]?.name)
  );
}

function adviceOnUnknown(name: string, use: Path | undefined, { parsed, task }: Site): Pair {
  const quoted = code(`'${name}'`);
  if (couldBeText(use))
    return [
      `If you mean the word itself, put it in quotes: ${quoted}. A variable must first be made with \`let\` or \`const\`.`,
      `如果指的是这个词本身，要加引号：${quoted}。如果是变量，要先用 \`let\` 或 \`const\` 声明。`,
    ];
  if (use?.key === 'callee')
    return [
      'Check the spelling. A function of your own must be declared with `function`.',
      '检查拼写。如果是你自己的函数，要先用 `function` 声明它。',
    ];
  const [en, zh] = [
    'Check the spelling, or make it first with `let` or `const`.',
    '检查拼写，或者先用 `let` 或 `const` 声明它。',
  ];
  // An exercise's objects come from the game, so their fields need not appear in its code.
  const couldBeField =
    !task.isProgram ||
    parsed.paths.some(({ key, node }) => key === 'key' && namesIn(node)[0]?.name === name);
  if (!couldBeField) return [en, zh];
  return [
    `${en} A field needs its owner, as in \`cell.row\`.`,
    `${zh}属性前面要写上它属于谁，例如 \`cell.row\`。`,
  ];
}

function neverMade(name: string, use: Path | undefined, site: Site): Message {
  const what: Pair = [
    `Nothing here is called ${code(name)}.`,
    `这里没有叫 ${code(name)} 的变量或函数。`,
  ];
  return tell('unknown-name', what, adviceOnUnknown(name, use, site));
}

function guess(name: string, use: Path | undefined, site: Site): Message {
  const { parsed, task } = site;
  const known = [...(use ? [...visibleAt(use).keys()].reverse() : []), ...task.given, ...BUILT_IN];
  const sameLetters = [...known, ...KEYWORDS].find((other) => differsOnlyInCase(name, other));
  if (sameLetters) return didYouMean(name, sameLetters);

  const elsewhere = parsed.paths.flatMap(declaredBy).filter((id) => id.name === name);
  const nearest =
    elsewhere.filter(({ start }) => start < (use?.node.start ?? 0)).at(-1) ?? elsewhere[0];
  const isAssigned = use?.key === 'left' && isTarget(use);
  const startsLoop =
    isAssigned && (use.parent?.key === 'init' || use.parent?.node.type === 'ForOfStatement');
  if (startsLoop) return undeclared(name);
  if (nearest) {
    const owner = parsed.paths.find(
      ({ node }) => isFunction(node) && node.params.flatMap(namesIn).includes(nearest),
    );
    const ownerName = owner && functionName(owner);
    if (ownerName) return outsideItsFunction(name, ownerName, use, task);
    return outOfScope(name, parsed.lineAt(nearest.start), closestTo(name, known));
  }

  const isCalled = use?.key === 'callee';
  const [language, ours] = FOREIGN.get(name) ?? [];
  const isUsedAsOurs =
    !isCalled && name !== 'None' && use?.parent?.node.type !== 'ExpressionStatement';
  if (ours && !isUsedAsOurs) return foreignWord('habit-name', name, language, ours);
  if (isCalled && MATH_NAMES.includes(name.toLowerCase()))
    return didYouMean(name, `Math.${name.toLowerCase()}`);
  if (PAGE_NAMES.test(name)) {
    return tell(
      'page-name',
      [
        `${code(name)} cannot be used here: your function has no page and no timer.`,
        `这里用不了 ${code(name)}：你的函数接触不到网页和定时器。`,
      ],
      [
        'Take what you need from the parameters, and `return` the answer. To look at a value, use `console.log`.',
        '需要的数据都在参数里，结果用 `return` 返回。想查看某个值，用 `console.log`。',
      ],
    );
  }
  // A name that is set and then used again is a new variable, however like another it looks.
  const uses = parsed.paths.filter((path) => isVariable(path) && path.node.name === name);
  if (isAssigned && uses.length > 1) return undeclared(name);
  const meant =
    closestTo(name, known) ??
    (isCalled || use?.key === 'object' || use?.key === 'expression'
      ? closestTo(name, KEYWORDS)
      : undefined);
  if (meant) return didYouMean(name, meant);
  return isAssigned ? undeclared(name) : neverMade(name, use, site);
}

export function explainUnknownName(name: string, site: Site): Problem {
  const use = site.paths.find((path) => isVariable(path) && path.node.name === name);
  return { ...guess(name, use, site), line: use ? site.parsed.lineAt(use.node.start) : site.line };
}
