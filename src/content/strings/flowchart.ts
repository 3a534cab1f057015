import { defineStrings } from './define-strings.ts';

export const flowchartStrings = defineStrings({
  en: {
    title: (name?: string) => (name ? `\`${name}\` as a flowchart` : 'As a flowchart'),
    starterTitle: (name?: string) => `The starter of \`${name}\`, not yet right, as a flowchart`,
    description: (code: string) => `A flowchart of this code: ${code}`,
    start: 'Start',
    end: 'End',
    yes: 'yes',
    no: 'no',
    hasMore: (list: string) => `more in ${list}?`,
    takeNext: (name: string) => `${name} = the next one`,
  },
  zh: {
    title: (name?: string) => (name ? `\`${name}\` 的流程图` : '画成流程图'),
    starterTitle: (name?: string) => `\`${name}\` 初始代码的流程图（还没改对）`,
    description: (code: string) => `这段代码的流程图：${code}`,
    start: '开始',
    end: '结束',
    yes: '是',
    no: '否',
    hasMore: (list: string) => `${list} 里还有元素？`,
    takeNext: (name: string) => `${name} = 下一个元素`,
  },
});
