import { overflows, SECRETS, type Stage } from './lesson-page.ts';
import { packBlocks, shareBlocks, type Slide } from './slide.ts';

function slideFits(stage: Stage, slide: Slide): boolean {
  const section = stage.element(slide.part);
  stage.show(slide);
  return ![section, ...section.querySelectorAll('.figure')].some(overflows);
}

function enlarged(stage: Stage, slide: Slide): Slide {
  const large = { ...slide, large: true };
  const mayGrow = /^(step|lab|further|original)/.test(slide.part);
  return mayGrow && slideFits(stage, large) ? large : slide;
}

function slidesOfPart(stage: Stage, part: string): Slide[] {
  const elements = stage.blocksOf(part);
  const all = [...elements.keys()];
  const matching = (selector: string): number[] =>
    all.filter((index) => elements[index].matches(selector));

  const fits = (blocks: number[], beside = false): boolean =>
    slideFits(stage, { part, blocks, from: 0, beside });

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
  if (part === 'answer') return slides(shareBlocks(all, fits));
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
export function paginate(stage: Stage): Slide[] {
  const shut = stage.main.querySelectorAll<HTMLDetailsElement>(`:is(${SECRETS}):not([open])`);
  for (const secret of shut) secret.open = true;
  const slides = [...stage.parts.keys()]
    .flatMap((part) => slidesOfPart(stage, part))
    .map((slide) => enlarged(stage, slide));
  for (const secret of shut) secret.open = false;
  return slides;
}
