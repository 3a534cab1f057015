import { defineStrings } from './define-strings.ts';

export const tweakStrings = defineStrings({
  en: {
    drag: 'drag',
    dragNumber: 'Drag sideways to change this number',
    pickColour: 'Pick a colour',
  },
  zh: { drag: '拖动', dragNumber: '左右拖动，改变这个数', pickColour: '选一种颜色' },
});
