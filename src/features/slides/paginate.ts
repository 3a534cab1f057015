import { readPartId } from '#components/lesson/part-ids.ts';
import { overflows, type LessonPage } from './lesson-page.ts';
import { packBlocks, type Slide } from './slide.ts';
import { splitCode } from './split-code.ts';

function slideFits(page: LessonPage, slide: Slide): boolean {
  const section = page.element(slide.part);
  page.show({ ...slide, revealed: Infinity });
  return ![section, ...section.querySelectorAll('.figure')].some(overflows);
}

function enlarged(page: LessonPage, slide: Slide): Slide {
  const large = { ...slide, large: true };
  const mayGrow = /^(step|lab|original|elsewhere|question|recap)/.test(slide.part);
  return mayGrow && slideFits(page, large) ? large : slide;
}

function slidesOfPart(page: LessonPage, part: string): Slide[] {
  const elements = page.blocksOf(part);
  const all = [...elements.keys()];
  const matching = (selector: string): number[] =>
    all.filter((index) => elements[index].matches(selector));

  const fits = (blocks: number[], beside = false): boolean =>
    slideFits(page, { part, blocks, from: 0, revealed: 0, beside });

  /** `kept` stays in view while the rest turns. */
  function slides(runs: number[][], kept: number[] = [], beside = false): Slide[] {
    return runs.map((run, index) => {
      const from = index === 0 ? 0 : run[0];
      return { part, blocks: [...run, ...kept], from, revealed: 0, beside };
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
  if (readPartId(part).kind === 'answer') {
    const lines = elements.map(({ textContent }) => textContent);
    return slides(splitCode(lines, fits));
  }
  if (part === 'predict') return around(matching('.predict-choices'), false);
  if (matching('tgl-figure').length === 1) {
    const beside = around(matching('tgl-figure'), true);
    if (beside.every(({ blocks }) => fits(blocks, true))) return beside;
  }
  if (fits(all)) return slides([all]);
  const groups = [matching(':not(.hint)'), matching('.hint')].filter((group) => group.length > 0);
  return slides(groups.flatMap((group) => packBlocks(group, fits)));
}

/** A slide as it first appears, then once more for each hint or answer, so that a clicker shows them. */
function withReveals(page: LessonPage, slide: Slide, previous: Slide | undefined): Slide[] {
  const answers = page.answersOn(slide);
  const isContinued = previous && page.answersOn(previous).includes(answers[0]);
  const steps = [slide, ...answers.map((_, index) => ({ ...slide, revealed: index + 1 }))];
  return isContinued ? steps.slice(1) : steps;
}

/** Measures the lesson on this screen, with room kept for every hint and answer. Type never shrinks. */
export function paginate(page: LessonPage): Slide[] {
  return [...page.parts.keys()]
    .flatMap((part) => slidesOfPart(page, part))
    .map((slide) => enlarged(page, slide))
    .flatMap((slide, index, all) => withReveals(page, slide, all[index - 1]));
}
