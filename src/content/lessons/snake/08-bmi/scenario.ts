import { text, tile } from '#games/engine/draw.ts';
import type { Game, GameEvent } from '#games/engine/game.ts';
import type { Control, Scene } from '#games/engine/scene.ts';
import { BANDS, bmiOf, bmiText } from './bands.ts';
import { drawGauge } from './gauge.ts';
import { bmiBand } from './solution.ts';

/** A made-up adult, and the needle on its way to that adult's BMI. */
interface Scales {
  kg: number;
  cm: number;
  needle: number;
}

type Rules = { bmiBand: typeof bmiBand };
type Measure = 'kg' | 'cm';

const SLIDERS = {
  kg: { min: 40, max: 120, label: { en: 'Weight (kg)', zh: '体重（千克）' } },
  cm: { min: 145, max: 200, label: { en: 'Height (cm)', zh: '身高（厘米）' } },
};

const NUDGES: Record<string, [Measure, number]> = {
  ArrowLeft: ['kg', -2],
  ArrowRight: ['kg', 2],
  ArrowUp: ['cm', 2],
  ArrowDown: ['cm', -2],
};

const readingOf = ({ kg, cm }: Scales): number => bmiOf(kg, cm / 100);

function set(scales: Scales, measure: Measure, value: number): Scales {
  if (!Number.isFinite(value)) return scales;
  const { min, max } = SLIDERS[measure];
  return { ...scales, [measure]: Math.max(min, Math.min(Math.round(value), max)) };
}

function update(scales: Scales, event: GameEvent): Scales {
  if (event.type === 'tick') {
    const gap = readingOf(scales) - scales.needle;
    return {
      ...scales,
      needle: Math.abs(gap) < 0.02 ? readingOf(scales) : scales.needle + gap / 4,
    };
  }
  if (event.type === 'press' && event.key in NUDGES) {
    const [measure, by] = NUDGES[event.key];
    return set(scales, measure, scales[measure] + by);
  }
  if (event.type === 'input' && (event.name === 'kg' || event.name === 'cm')) {
    return set(scales, event.name, Number(event.value));
  }
  return scales;
}

function view(scales: Scales, rules: Rules): Scene {
  const { kg, needle } = scales;
  const metres = scales.cm / 100;
  const band = rules.bmiBand(kg, metres);
  const { hue, name } = BANDS[band];
  const [height, bmi] = [metres.toFixed(2), bmiText(readingOf(scales))];
  const adult = {
    en: `A made-up adult: ${kg} kg, ${height} m, BMI ${bmi}`,
    zh: `虚构的成年人：${kg} 千克，${height} 米，BMI ${bmi}`,
  };
  const label = { en: name.en, zh: `${name.zh} ${band}` };
  const slider = (measure: Measure): Control => {
    return { kind: 'slider', name: measure, value: scales[measure], step: 1, ...SLIDERS[measure] };
  };
  return {
    width: 400,
    height: 302,
    shapes: [
      ...drawGauge(needle, (reading) => rules.bmiBand(reading * metres * metres, metres)),
      text(adult, { x: 200, y: 232 }, { size: 17 }),
      ...tile({ x: 65, y: 254, width: 270, height: 44 }, hue, label),
    ],
    status: {
      phase: 'playing',
      resting: needle === readingOf(scales),
      description: { en: `${adult.en}: ${name.en}.`, zh: `${adult.zh}：${name.zh}。` },
      controls: [slider('kg'), slider('cm')],
    },
  };
}

export const game: Game<Scales, Rules> = {
  manual: {
    help: {
      en: 'Drag the sliders, or press ← → for weight and ↑ ↓ for height.',
      zh: '拖动滑块，或者按 ← → 改体重，按 ↑ ↓ 改身高。',
    },
    keys: Object.keys(NUDGES),
    pad: [],
    swipe: false,
    ticksPerStep: 6,
  },
  rules: { bmiBand },
  start: () => ({ kg: 70, cm: 175, needle: bmiOf(70, 1.75) }),
  update,
  view,
};
