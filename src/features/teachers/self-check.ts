import type { ProbeName } from './probes.ts';

export type Outcome = 'untried' | 'trying' | 'works' | 'fails' | 'look';

export const TRIED_AT_ONCE: ProbeName[] = ['canvas', 'storage', 'files', 'code', 'endless'];
/** Each of these needs a click of its own. */
export const TRIED_ON_CLICK: ProbeName[] = [
  'download',
  'clipboard',
  'sound',
  'popup',
  'fullScreen',
];
