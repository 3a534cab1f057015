import { describeSize, isLargerThan, MAX_CODE_BYTES } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import type { Problem } from '../../protocol/fault.ts';
import type { Task } from '../../protocol/program.ts';
import { lineFinder } from '../compile/lines.ts';
import type { UnsupportedFeature, Feature } from '../compile/unsupported.ts';
import { tell } from './message.ts';

const FENCE = '```';

const FEATURES: Record<Feature, { word: string; advice: Words }> = {
  import: {
    word: 'import',
    advice: {
      en: 'Delete it. The types and functions of this lesson are ready to use.',
      zh: '把它删掉就行。本课要用的类型和函数都已经准备好了。',
    },
  },
  async: {
    word: 'async',
    advice: {
      en: 'The game needs its answer at once. Take out `async` and `await`.',
      zh: '游戏需要马上拿到结果。请去掉 `async` 和 `await`。',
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
    advice: { en: 'Use plain fields and methods.', zh: '请改用普通的字段和方法。' },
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
  const { word, advice } = FEATURES[feature];
  const given = feature === 'import' ? task.given.map((name) => `\`${name}\``) : [];
  return {
    kind: feature === 'import' ? 'import' : 'unsupported',
    line: lineFinder(source)(pos),
    what: { en: `\`${word}\` cannot be used here.`, zh: `这里不能使用 \`${word}\`。` },
    advice: given.length
      ? {
          en: `Delete it. You can call ${given.join(' and ')} straight away.`,
          zh: `把它删掉就行，${given.join(' 和 ')} 可以直接调用。`,
        }
      : advice,
  };
}

/** Reasons to turn code down without parsing it. */
export function refuseUnread(source: string): Problem | undefined {
  if (isLargerThan(source, MAX_CODE_BYTES)) return tooLong();
  // A fence reads as a template string, and would hide the whole function without an error.
  const trimmed = source.trim();
  const atTop = trimmed.startsWith(FENCE);
  if (!atTop && !trimmed.endsWith(FENCE)) return undefined;
  const message = tell(
    'pasted-fence',
    [
      'This row of backticks came along with pasted code. It is not part of it.',
      '这几个反引号是粘贴时带进来的，不是代码。',
    ],
    ['Delete the backtick lines above and below the code.', '把代码前后带反引号的那两行删掉。'],
  );
  return {
    ...message,
    line: lineFinder(source)(atTop ? source.indexOf(FENCE) : source.lastIndexOf(FENCE)),
  };
}

function tooLong(): Problem {
  return {
    kind: 'too-long',
    what: {
      en: `This code is longer than ${describeSize(MAX_CODE_BYTES)}, the most that can be run here.`,
      zh: `代码超过了 ${describeSize(MAX_CODE_BYTES)}，这里运行不了这么长的代码。`,
    },
    advice: {
      en: 'Was something pasted by accident? Keep only your function and its helpers.',
      zh: '是不是不小心粘贴了别的内容？只留下你的函数和它用到的代码就好。',
    },
  };
}
