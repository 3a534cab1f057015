import { defineStrings } from './define-strings.ts';

export const worksheetStrings = defineStrings({
  en: {
    print: 'Print a worksheet',
    printAnswers: 'Print with answers',
    fields: ['Name', 'Class', 'Date'],
    withAnswers: 'Teacher’s copy, with answers',
    why: 'Circle one. Why did you choose it?',
    yourCode: 'Write the lines that you would add or change',
  },
  zh: {
    print: '打印学案',
    printAnswers: '打印带答案的学案',
    fields: ['姓名', '班级', '日期'],
    withAnswers: '教师版（含答案）',
    why: '圈出你的答案，并说说理由',
    yourCode: '写下你要添加或修改的代码',
  },
});
