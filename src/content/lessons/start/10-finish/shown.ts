import { seen, type Play, type Seen } from '#authoring/program.ts';

/** Says so if the variable's value is not among the words on the stage. */
export function notShown(game: Play, name: string): Seen | undefined {
  const value = String(game.read(name));
  if (game.texts().some((words) => words.split(/\D+/).includes(value))) return undefined;
  return seen(
    'not-shown',
    `\`${name}\` is ${value}, and that number is not written on the stage.`,
    `\`${name}\` 是 ${value}，可是舞台上没有写出这个数。`,
  );
}
