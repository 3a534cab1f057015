import { isTarget } from '../../compile/tree.ts';
import { code, tell, type Message } from '../message.ts';
import { didYouMean } from '../names.ts';
import { closestTo } from '../spelling.ts';
import { textOf, type LintRule } from './lint-rule.ts';

// A misspelt field is not an error: it is just `undefined`.

const FIELDS = ['length', 'row', 'col'];
const NOT_RULES = /^(rows|cols|now|low|top|pow|cos|cell|roll|raw)$/;

const misspeltField: LintRule = (path, parsed) => {
  const { node, key } = path;
  if (node.type !== 'MemberExpression' || node.computed || key === 'callee' || isTarget(path))
    return;
  const name = textOf(node.property, parsed);
  if (FIELDS.includes(name) || NOT_RULES.test(name)) return;
  const meant = { len: 'length', column: 'col' }[name as 'len'] ?? closestTo(name, FIELDS);
  if (typeof meant !== 'string') return;
  // A field that is also written without a dot is one of the reader's own.
  const isOwn = parsed.text
    .split(name)
    .slice(0, -1)
    .some((before) => !before.endsWith('.'));
  return !isOwn && { ...didYouMean(name, meant), at: node.property.start };
};

const sortedLetters = (word: string): string => [...word].sort().join('');

/** The lesson's own fields are not known here, but `.palyer` beside `.player` gives itself away. */
const twoSpellings: LintRule = ({ node }, parsed) => {
  if (node.type !== 'MemberExpression' || node.computed) return;
  const name = textOf(node.property, parsed);
  if (name.length < 4 || parsed.text.indexOf(name) !== parsed.text.lastIndexOf(name)) return;
  const fields = new Set(parsed.text.match(/\.\w+/g)?.map((field) => field.slice(1)));
  const other = closestTo(name, fields);
  if (!other || sortedLetters(other.toLowerCase()) !== sortedLetters(name.toLowerCase())) return;
  return tell(
    'two-spellings',
    [
      `${code(name)} and ${code(other)} are nearly the same, so one is probably misspelt.`,
      `${code(name)} 和 ${code(other)} 几乎一样，多半有一个拼错了。`,
    ],
    ['Check both against the names in the lesson.', '对照课文里的名字，检查这两处。'],
  );
};

export const LOOKS_LIKE_TYPE = /^\s*([A-Z]|(number|string|boolean|any)\b)/;

export function fieldsWithoutBraces(name: string): Message {
  const [field, example] = [`${name}:`, `{ ${name}: … }`].map(code);
  return tell(
    'fields-without-braces',
    [
      `${field} is written like a field, but there are no braces to make an object.`,
      `${field} 是属性的写法，可是外面没有花括号，成不了对象。`,
    ],
    [
      `For an object, put braces round its fields: ${example}. To give just a value, leave out the name and the \`:\`.`,
      `想建一个对象，就用花括号把属性括起来：${example}。如果只想给一个值，就去掉名字和 \`:\`。`,
    ],
  );
}

/** `push(row: r, col: c)` compiles, as the parser takes `r` and `c` for types. */
const looseField: LintRule = ({ node, key }, { text }) => {
  if (node.type !== 'Identifier' || !/^(arguments|elements|expressions)$/.test(key)) return;
  const value = /^\s*:(.*)/s.exec(text.slice(node.end, node.end + 40))?.[1];
  return value !== undefined && !LOOKS_LIKE_TYPE.test(value) && fieldsWithoutBraces(node.name);
};

export const FIELD_RULES = [looseField, misspeltField, twoSpellings];
