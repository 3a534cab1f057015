import { background, text } from '#kit/take-away/kit.ts';

const score = 4;

background('ivory');
if (score >= 10) {
  text('You win!', 140, 160, 'green', 40); // zh: '你赢了！'
} else {
  text('Keep going', 140, 160, 'grey', 40); // zh: '继续加油'
}
