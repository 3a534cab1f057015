/** One screenful of a lesson. It is plain data, so that the presenter window can be sent it. */
export interface Slide {
  /** 'title', or the id of one of the lesson's parts, such as 'step-2' or 'code'. */
  part: string;
  /** Which of the part's blocks are on it. */
  blocks: number[];
  /** The first block that no earlier slide has shown. */
  from: number;
  /** How many of its hints and answers are open. Each one more is a slide of its own. */
  revealed: number;
  /** Whether the figure stands beside the text. */
  beside: boolean;
  /** Whether there is room for larger type. */
  large?: boolean;
}

/** A slide's place in an address. It names the part, since numbers change with the screen's size. */
export function placeOf({ part, from, revealed }: Slide): string {
  if (revealed > 0) return `${part}/${from}/${revealed}`;
  return from === 0 ? part : `${part}/${from}`;
}

/** The slide that shows a place. A bare number counts slides from 1, and nonsense is the first. */
export function indexOfPlace(slides: Slide[], place: string): number {
  if (/^\d+$/.test(place)) return Math.max(0, Math.min(Number(place), slides.length) - 1);
  const [part, ...numbers] = place.split('/');
  const [block = 0, revealed = 0] = numbers.map((text) => Number(text) || 0);
  const reached = slides.map(
    (slide) => slide.part === part && slide.from <= block && slide.revealed <= revealed,
  );
  return Math.max(0, reached.lastIndexOf(true));
}

/** The first slide of the part that follows, or -1. */
export function indexOfNextPart(slides: Slide[], index: number): number {
  return slides.findIndex(({ part }, at) => at > index && part !== slides[index].part);
}

/** Whether two slides differ only in how much they reveal. */
export function isSameScreen(one: Slide, other: Slide): boolean {
  return one.part === other.part && one.from === other.from;
}

/**
 * Parts `blocks` into as few runs as `fits` allows. It fills from the end, because a listing or a
 * figure belongs with the sentence before it. A block that fits nowhere gets a run of its own.
 */
export function packBlocks<Block>(blocks: Block[], fits: (run: Block[]) => boolean): Block[][] {
  if (fits(blocks)) return [blocks];
  const runs: Block[][] = [];
  for (const block of [...blocks].reverse()) {
    if (runs.length > 0 && fits([block, ...runs[0]])) runs[0].unshift(block);
    else runs.unshift([block]);
  }
  return runs;
}
