/** One screenful of a lesson. It is plain data, so that the presenter window can be sent it. */
export interface Slide {
  /** 'title', or the id of one of the lesson's parts, such as 'step-2' or 'code'. */
  part: string;
  /** Which of the part's blocks are on it. */
  blocks: number[];
  /** The first block that no earlier slide has shown. */
  from: number;
  /** Whether the figure stands beside the text. */
  beside: boolean;
  /** Whether there is room for larger type. */
  large?: boolean;
}

/** A slide's place in an address. It names the part, since numbers change with the screen's size. */
export function placeOf({ part, from }: Slide): string {
  return from === 0 ? part : `${part}/${from}`;
}

/** The slide that shows a place. A bare number counts slides from 1, and nonsense is the first. */
export function indexOfPlace(slides: Slide[], place: string): number {
  if (/^\d+$/.test(place)) return Math.max(0, Math.min(Number(place), slides.length) - 1);
  const [part, block] = place.split('/');
  const reached = slides.map((slide) => slide.part === part && slide.from <= (Number(block) || 0));
  return Math.max(0, reached.lastIndexOf(true));
}

/**
 * Parts `blocks` into as few runs as `fits` allows. It fills from the end, because a listing or a
 * figure belongs with the sentence before it. A block that fits nowhere gets a run of its own.
 */
export function packBlocks(blocks: number[], fits: (run: number[]) => boolean): number[][] {
  if (fits(blocks)) return [blocks];
  const runs: number[][] = [];
  for (const block of [...blocks].reverse()) {
    if (runs.length > 0 && fits([block, ...runs[0]])) runs[0].unshift(block);
    else runs.unshift([block]);
  }
  return runs;
}

/** As many runs as packing needs, but of even length where they fit so: for lines of code. */
export function shareBlocks(blocks: number[], fits: (run: number[]) => boolean): number[][] {
  const packed = packBlocks(blocks, fits);
  const edge = (index: number): number => Math.round((index * blocks.length) / packed.length);
  const even = packed.map((_, index) => blocks.slice(edge(index), edge(index + 1)));
  return even.every(fits) ? even : packed;
}
