import { background, text } from '#kit/take-away/kit.ts';

const score = 4;

background('ivory');
// en: Only for 10 or more. Else, other words.
// zh: 满 10 分才显示这句，否则显示另一句。
text('You win!', 140, 160, 'green', 40); // zh: '你赢了！'
