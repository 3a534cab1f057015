import type { Words } from '#common/words.ts';
import type { Problem } from '../../protocol/fault.ts';
import type { Task } from '../../protocol/program.ts';
import { lineFinder } from '../compile/lines.ts';
import type { UnsupportedFeature, Feature } from '../compile/unsupported.ts';

const FEATURES: Record<Feature, { word: string; advice: Words; inProgram?: Words }> = {
  import: {
    word: 'import',
    advice: {
      en: 'Delete it. The types and functions of this lesson are ready to use.',
      zh: '把它删掉就行。本课要用的类型和函数都已经准备好了。',
    },
    inProgram: {
      en: 'Delete it. A game is one file, and all that the guide lists is ready to use.',
      zh: '把它删掉就行。一个游戏只有一个文件，指南里列出的都可以直接用。',
    },
  },
  async: {
    word: 'async',
    advice: {
      en: 'The answer is needed at once. Take out `async` and `await`.',
      zh: '函数必须马上给出结果。请去掉 `async` 和 `await`。',
    },
    inProgram: {
      en: 'Take out `async` and `await`. To do something later, use `setTimeout`.',
      zh: '请去掉 `async` 和 `await`。想过一会儿再做某件事，用 `setTimeout`。',
    },
  },
  eval: {
    word: 'eval',
    advice: {
      en: 'Write the code itself, not a string that holds it.',
      zh: '请直接写代码，不要把代码放在字符串里。',
    },
  },
  enum: {
    word: 'enum',
    advice: {
      en: 'Use an object, such as `const Side = { left: 0, right: 1 }`.',
      zh: '可以改用对象，例如 `const Side = { left: 0, right: 1 }`。',
    },
  },
  namespace: {
    word: 'namespace',
    advice: { en: 'Move what is inside it to the top level.', zh: '把里面的代码移到最外层。' },
  },
  decorator: {
    word: '@decorator',
    advice: { en: 'Use plain fields and methods.', zh: '请改用普通的属性和函数。' },
  },
  'parameter-property': {
    word: 'constructor(private x)',
    advice: {
      en: 'Take a plain parameter, then write `this.x = x`.',
      zh: '改成普通参数，再写一句 `this.x = x`。',
    },
  },
};

export function explainUnsupported(
  { feature, pos }: UnsupportedFeature,
  source: string,
  task: Task,
): Problem {
  const { word, inProgram, advice } = FEATURES[feature];
  const given =
    feature === 'import' && !task.isProgram ? task.given.map((name) => `\`${name}\``) : [];
  return {
    kind: feature === 'import' ? 'import' : 'unsupported',
    line: lineFinder(source)(pos),
    what: { en: `\`${word}\` cannot be used here.`, zh: `这里不能使用 \`${word}\`。` },
    advice: given.length
      ? {
          en: `Delete it. You can call ${given.join(' and ')} straight away.`,
          zh: `把它删掉就行，${given.join(' 和 ')} 可以直接调用。`,
        }
      : (task.isProgram && inProgram) || advice,
  };
}
