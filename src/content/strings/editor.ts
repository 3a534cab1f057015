import { defineStrings } from './define-strings.ts';

export const editorStrings = defineStrings({
  en: {
    label: 'Your code',
    toLeave: 'To leave the editor, press `Esc`, then `Tab`',
    symbolKeys: 'Symbol keys',
    indent: 'Indent',
    undo: 'Undo',
    strays: 'Code cannot use these: ',
    separator: ', ',
    more: (count: number) => ` and ${count} more`,
    mend: 'Mend all',
  },
  zh: {
    label: '你的代码',
    toLeave: '要离开编辑器，先按 `Esc`，再按 `Tab`',
    symbolKeys: '符号键',
    indent: '缩进',
    undo: '撤销',
    strays: '代码里不能用：',
    separator: '、',
    more: (count: number) => `，另有 ${count} 种`,
    mend: '全部改正',
  },
});
