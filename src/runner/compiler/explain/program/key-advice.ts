import { KEYS } from '#kit/names.ts';
import { code, type Pair } from '../message.ts';
import { closestTo } from '../spelling.ts';

/** The key that someone who wrote `written` most likely had in mind. */
export function keyMeantBy(written: string): string | undefined {
  const plain = written.toLowerCase().replace(/^(key|digit)(?=.$)|[\s_-]|arrow/g, '');
  if (/^(space(bar)?|空格)?$/.test(plain)) return ' ';
  const named = KEYS.find((key) => key.toLowerCase().replace('arrow', '') === plain);
  return (
    named ??
    (plain === 'return' ? 'Enter' : written.length > 2 ? closestTo(written, KEYS) : undefined)
  );
}

export function keyAdvice(written: string): Pair {
  const meant = keyMeantBy(written);
  const key = meant && (meant === ' ' ? "`' '`" : code(`'${meant}'`));
  if (key) return [`Did you mean ${key}?`, `你想写的是不是 ${key}？`];
  return [
    "The keys are `'ArrowLeft'` and the other arrows, `' '` for Space, `'Enter'`, and small letters and digits in quotes.",
    "能用的按键有：`'ArrowLeft'` 等四个方向键、表示空格的 `' '`、`'Enter'`，以及加了引号的小写字母和数字。",
  ];
}
