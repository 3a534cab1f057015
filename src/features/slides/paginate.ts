import { readPartId } from '#components/lesson/part-ids.ts';
import { overflows, HIDDEN_ANSWERS, type LessonPage } from './lesson-page.ts';
import { packBlocks, shareBlocks, type Slide } from './slide.ts';

function slideFits(page: LessonPage, slide: Slide): boolean {
  const section = page.element(slide.part);
  page.show(slide);
  return ![section, ...section.querySelectorAll('.figure')].some(overflows);
}

function enlarged(page: LessonPage, slide: Slide): Slide {
  const large = { ...slide, large: true };
  const mayGrow = /^(step|lab|further|original)/.test(slide.part);
  return mayGrow && slideFits(page, large) ? large : slide;
}

function slidesOfPart(page: LessonPage, part: string): Slide[] {
  const elements = page.blocksOf(part);
  const all = [...elements.keys()];
  const matching = (selector: string): number[] =>
    all.filter((index) => elements[index].matches(selector));

  const fits = (blocks: number[], beside = false): boolean =>
    slideFits(page, { part, blocks, from: 0, beside });

  /** `kept` stays in view while the rest turns. */
  function slides(runs: number[][], kept: number[] = [], beside = false): Slide[] {
    return runs.map((run, index) => {
      return { part, blocks: [...run, ...kept], from: index === 0 ? 0 : run[0], beside };
    });
  }

  function around(kept: number[], beside: boolean): Slide[] {
    const others = all.filter((index) => !kept.includes(index));
    return slides(
      packBlocks(others, (run) => fits([...run, ...kept], beside)),
      kept,
      beside,
    );
  }

  if (all.length === 0) return slides([all]);
  if (readPartId(part).kind === 'answer') return slides(shareBlocks(all, fits));
  if (part === 'predict') return around(matching('.predict-choices'), false);
  if (matching('tgl-figure').length === 1) {
    const beside = around(matching('tgl-figure'), true);
    if (beside.every(({ blocks }) => fits(blocks, true))) return beside;
  }
  if (fits(all)) return slides([all]);
  const groups = [matching(':not(.hint)'), matching('.hint')].filter((group) => group.length > 0);
  return slides(groups.flatMap((group) => packBlocks(group, fits)));
}

/** Measures the lesson on this screen, with room kept for every hint and answer. Type never shrinks. */
export function paginate(page: LessonPage): Slide[] {
  const shut = page.main.querySelectorAll<HTMLDetailsElement>(`:is(${HIDDEN_ANSWERS}):not([open])`);
  for (const answer of shut) answer.open = true;
  const slides = [...page.parts.keys()]
    .flatMap((part) => slidesOfPart(page, part))
    .map((slide) => enlarged(page, slide));
  for (const answer of shut) answer.open = false;
  return slides;
}
