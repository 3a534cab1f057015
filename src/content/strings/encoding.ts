import { defineStrings } from './define-strings.ts';

export const encodingStrings = defineStrings({
  en: {
    garbled: 'Some letters in this file do not read as UTF-8.',
    whereSaved: 'Where was it saved?',
    neither: 'Neither',
    encodings: {
      gbk: 'On Chinese Windows',
      'windows-1252': 'On Western Windows',
      'utf-8': 'Load it with � for those letters',
      'utf-16le': 'It is UTF-16 LE',
      'utf-16be': 'It is UTF-16 BE',
    },
  },
  zh: {
    garbled: '文件里有些字按 UTF-8 读出来是乱码。',
    whereSaved: '是在哪种电脑上存的？',
    neither: '都不是',
    encodings: {
      gbk: '中文版 Windows',
      'windows-1252': '西文版 Windows',
      'utf-8': '不管乱码，直接载入',
      'utf-16le': '按 UTF-16 LE 读',
      'utf-16be': '按 UTF-16 BE 读',
    },
  },
});
