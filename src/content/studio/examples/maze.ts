import {
  background,
  circle,
  rect,
  restart,
  setTimeout,
  text,
  tone,
  tune,
} from '#kit/take-away/kit.ts';

// en: Use the arrow keys. 1 is a wall, and 2 a coin.
// zh: 用方向键吃掉所有金币。1 是墙，2 是金币。
const maze = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1, 0, 0, 0, 1, 2, 0, 0, 0, 0, 2, 1],
  [1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1],
  [1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
  [1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1],
  [1, 0, 0, 0, 0, 0, 1, 2, 0, 1, 0, 1],
  [1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1],
  [1, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 1],
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];
const SIZE = 40;

const player = { row: 1, col: 1 };
let coinsLeft = maze
  .flat()
  .filter((cell) => cell === 2).length;

export function onKey(key: string): void {
  let { row, col } = player;
  if (key === 'ArrowLeft') col -= 1;
  if (key === 'ArrowRight') col += 1;
  if (key === 'ArrowUp') row -= 1;
  if (key === 'ArrowDown') row += 1;
  if (maze[row][col] === 1) return;

  player.row = row;
  player.col = col;
  if (maze[row][col] === 2) {
    maze[row][col] = 0;
    coinsLeft -= 1;
    tone(880, 60);
    if (coinsLeft === 0) win();
  }
}

function win(): void {
  tune('C4 E4 G4 C5');
  setTimeout(restart, 2000);
}

export function draw(): void {
  background('ivory');
  for (let row = 0; row < maze.length; row++) {
    for (let col = 0; col < maze[row].length; col++) {
      const x = col * SIZE;
      const y = row * SIZE;
      if (maze[row][col] === 1)
        rect(x, y, SIZE, SIZE, 'slateblue');
      if (maze[row][col] === 2)
        circle(x + 20, y + 20, 8, 'orange');
    }
  }
  circle(
    player.col * SIZE + 20,
    player.row * SIZE + 20,
    14,
    'crimson',
  );
  text(
    coinsLeft > 0 ? coinsLeft : '★ ★ ★',
    240,
    8,
    'white',
    24,
    'center',
  );
}
