import { seen, type Check, type Play } from '#authoring/program.ts';

/** Numbers are left out, since the score itself may be on show. */
const wordsIn = (game: Play): string[] =>
  game
    .texts()
    .map((words) => words.replace(/\d/g, '').trim())
    .filter(Boolean);

export const checks: Check[] = [4, 9, 10, 11].map((score) => ({
  about: { en: `With a score of ${score}`, zh: `得 ${score} 分时` },
  play(start) {
    const [winning, words] = [25, score].map((value) => wordsIn(start({ set: { score: value } })));
    const isWin = winning.every((each) => words.includes(each));
    if (words.length === 0 || winning.length === 0)
      return seen(
        'no-words',
        `With a score of ${words.length === 0 ? score : 25}, the stage says nothing. Every score needs some words.`,
        `得 ${words.length === 0 ? score : 25} 分时，舞台上没有字。不管几分，都要显示一句话。`,
      );
    if (score >= 10 && !isWin)
      return seen(
        'no-win',
        `A score of ${score} gets other words than 25 does. “10 or more” includes ${score}.`,
        `得 ${score} 分和得 25 分显示的话不一样。“满 10 分”也包括 ${score} 分。`,
      );
    if (score < 10 && isWin)
      return seen(
        'false-win',
        `A score of ${score} shows the same winning words as 25 does. They are only for 10 or more.`,
        `得 ${score} 分时，也显示了得 25 分时的那句话。它应该满 10 分才出现。`,
      );
    if (score < 10 && words.every((each) => winning.includes(each)))
      return seen(
        'both',
        'The words for a low score also show when the score is 25. Each score should get only its own.',
        '没满 10 分时的那句话，得 25 分时也显示了。两句话只能出现一句。',
      );
    return undefined;
  },
}));
