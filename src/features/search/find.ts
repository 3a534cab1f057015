import type { IndexedPage, Passage } from '#common/search-index.ts';

/** A stretch of text, and whether the reader searched for it. */
export interface Run {
  text: string;
  marked: boolean;
}

export interface Hit {
  page: IndexedPage;
  /** The best place on the page, if the words are in text that it shows. */
  passage?: Passage;
  title: Run[];
  excerpt: Run[];
}

export const MAX_QUERY_LENGTH = 100;
// A Chinese character is twice as wide as a letter.
const EXCERPTS = { en: { before: 24, length: 130 }, zh: { before: 12, length: 65 } };

/**
 * Words match as plain substrings, since a word segmenter would miss terms such as 贪吃蛇.
 * Case, the width of letters, the shape of quotation marks and American spelling do not matter.
 */
function patternFor(word: string): string {
  const escape = (text: string): string =>
    text
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/colou?r/gi, 'colou?r')
      .replace(/cent(er|re)/gi, 'cent(?:er|re)')
      .replace(/['‘’]/g, "['‘’]")
      .replace(/["“”]/g, '["“”]');
  return [...new Set([word, word.normalize('NFKC')])].map(escape).join('|');
}

function mark(text: string, anyWord: RegExp): Run[] {
  return text
    .split(anyWord)
    .map((piece, index) => ({ text: piece, marked: index % 2 === 1 }))
    .filter((run) => run.text !== '');
}

function excerptOf(text: string, sought: RegExp): string {
  const { before, length } = /\p{Script=Han}/u.test(text) ? EXCERPTS.zh : EXCERPTS.en;
  const at = Math.max(text.search(sought), 0);
  const from = Math.max(at - before, 0);
  const to = from + length;
  // Drop the half of an English word, or of an emoji, that a cut leaves behind.
  const lead =
    from > 0
      ? `…${text.slice(from, at).replace(/^(\w* |[\udc00-\udfff])/, '')}`
      : text.slice(0, at);
  const rest =
    to < text.length
      ? `${text.slice(at, to).replace(/( \w*|[\ud800-\udbff])$/, '')}…`
      : text.slice(at);
  return lead + rest;
}

/** Between words, and where English meets Chinese with no space, as in for循环. */
const WORD_BREAK = /\s+|(?<=[a-z])(?=\p{Script=Han})|(?<=\p{Script=Han})(?=[a-z])/iu;

/** Each of these outweighs everything below it. */
const WORTH = {
  entryName: 4000,
  inEntryName: 2000,
  entryWords: 1000,
  titlePhrase: 400,
  phrase: 200,
};

/** Every page that holds all the words of the query, best first. */
export function find(pages: IndexedPage[], query: string): Hit[] {
  const words = query.slice(0, MAX_QUERY_LENGTH).split(WORD_BREAK).filter(Boolean);
  if (words.length === 0) return [];
  const inOrder = words.map((word) => `(?:${patternFor(word)})`).join('[\\s-]*');
  const phrase = new RegExp(`(?<![a-z])${inOrder}`, 'i');
  const wholeName = new RegExp(`^\\.?${inOrder}$`, 'i');
  const patterns = words.sort((a, b) => b.length - a.length).map(patternFor);
  const eachWord = patterns.map((pattern) => new RegExp(pattern, 'gi'));
  const anyWord = new RegExp(`(${patterns.join('|')})`, 'i');

  // One more of the words is worth more than any number of repeats.
  const weigh = (text: string): number =>
    eachWord
      .map((word) => text.match(word)?.length ?? 0)
      .reduce((sum, count) => sum + (count && 2 - 1 / count), 0);

  // An entry is not named by part of an English word, as "if" is part of "life".
  const startsWord = patterns.map((pattern) => new RegExp(`(?<![a-z])(?:${pattern})`, 'i'));
  function rank({ entry, title }: IndexedPage, shown: string): number {
    const names = entry?.names ?? [];
    const forms = [query.trim(), query.trim().replace(/s$|\(\)$/, '')];
    if (names.some((name) => wholeName.test(name) || forms.includes(name.toLowerCase())))
      return WORTH.entryName;
    if (names.some((name) => phrase.test(name))) return WORTH.inEntryName;
    if (startsWord.every((word) => names.some((name) => word.test(name)))) return WORTH.entryWords;
    if (words.length === 1) return 0;
    if (phrase.test(title)) return WORTH.titlePhrase;
    return phrase.test(shown) ? WORTH.phrase : 0;
  }

  function judge(page: IndexedPage): { hit: Hit; score: number }[] {
    const shown = page.passages.map(({ heading, text }) => `${heading} ${text}`).join('\n');
    const everything = [page.title, page.exercise, shown, page.hidden].join('\n');
    const worth = rank(page, shown);
    if (worth === 0 && !eachWord.every((word) => everything.search(word) >= 0)) return [];

    const [best] = page.passages
      .map((passage) => {
        const bonus =
          words.length > 1 && phrase.test(`${passage.heading} ${passage.text}`) ? 10 : 0;
        return { passage, weight: bonus + 2 * weigh(passage.heading) + weigh(passage.text) };
      })
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    const named = weigh(page.title) + weigh(page.exercise ?? '');
    // A page that is named after the words is best read from its top.
    const passage = named > 0 ? undefined : best?.passage;
    const text = best?.passage.text ?? (named + worth > 0 ? page.passages[0]?.text : '') ?? '';
    const sought = phrase.test(text) ? phrase : anyWord;
    // An entry is short, and reads best from its start.
    const excerpt = mark(excerptOf(text, worth >= WORTH.entryWords ? /^/ : sought), anyWord);
    const score = worth + 10 * named + (best?.weight ?? 0) + 2 * weigh(shown);
    return [{ hit: { page, passage, title: mark(page.title, anyWord), excerpt }, score }];
  }

  return pages
    .flatMap(judge)
    .sort((a, b) => b.score - a.score)
    .map(({ hit }) => hit);
}
