import { moveByCrawl } from '../shared/crawling.ts';
import { practiceGame } from '../shared/practice.ts';
import { crawl } from './solution.ts';

export const game = practiceGame({ rules: { crawl }, pace: 'step', move: moveByCrawl });
