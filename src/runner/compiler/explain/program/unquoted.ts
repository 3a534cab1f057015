import { COLOUR_NAMES } from '#kit/colours.ts';
import { code, tell, type Message } from '../message.ts';
import { keyMeantBy } from './key-advice.ts';

/** For a name that is not there, on a line where it stands as a colour or a key would. */
export function unquotedIn(line: string, name: string): Message | undefined {
  const isKey = line.replace(/\s/g, '').includes(`keyDown(${name})`);
  if (!isKey && !COLOUR_NAMES.includes(name.toLowerCase())) return undefined;
  const [en, zh] = isKey ? ['key', '按键'] : ['colour', '颜色'];
  const quoted = code(`'${(isKey && keyMeantBy(name)) || name}'`);
  return tell(
    'unquoted',
    [`There is no variable called ${code(name)}.`, `没有叫 ${code(name)} 的变量。`],
    [
      `If you mean the ${en}, put it in quotes: ${quoted}.`,
      `如果指的是${zh}，要加引号：${quoted}。`,
    ],
  );
}
