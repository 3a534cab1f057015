import {
  keyDown,
  load,
  restart,
  save,
  text,
  tone,
} from '#kit/take-away/kit.ts';

export function showScore(score: number): void {
  // #region score
  text('Score ' + score, 10, 10, 'white'); // zh: '得分 '
  tone(660, 50);
  // #endregion
}

declare function isOver(): boolean;

export function update(): void {
  // #region over
  if (isOver()) {
    if (keyDown(' ')) {
      restart();
    }
    return;
  }
  // #endregion
}

export function keepBest(score: number): number {
  // #region best
  let best = load('best') ?? 0;

  if (score > best) {
    best = score;
    save('best', best);
  }
  // #endregion
  return best;
}
