import type { Finding, Panel, Property, PropertyTools } from '#authoring/exercise.ts';
import type { Random } from '#games/engine/random.ts';
import type { Picture } from '#games/engine/scene.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { arrayPicture } from '../draw-array.ts';
import { UNFAIR } from './messages.ts';
import { orderBias } from './order-bias.ts';
import { placeBias, placesPanel, sampleOf, type Bias, type Sample } from './place-bias.ts';

export type Args = [tiles: number[], random: Random];
type Tools = PropertyTools<Args, number[]>;

/** Deal `most` times, but stop once `steps` are spent, so long as `least` deals were made. */
interface Effort {
  most: number;
  least: number;
  steps: number;
}

export function hasSameTiles(deal: number[], tiles: number[]): boolean {
  return deal.length === tiles.length && tiles.every((tile) => deal.includes(tile));
}

/** A deal, with a mark on each tile that is a repeat or a stranger. */
export function dealPicture(deal: number[], tiles: number[]): Picture {
  const isWrong = (index: number): boolean =>
    !tiles.includes(deal[index]) || deal.indexOf(deal[index]) !== index;
  return arrayPicture(deal, isWrong);
}

function collect(tools: Tools, tiles: number[], effort: Effort): Sample {
  const deals: number[][] = [];
  const limit = tools.steps() + effort.steps;
  while (deals.length < effort.least || (deals.length < effort.most && tools.steps() < limit)) {
    deals.push(tools.call([...tiles], tools.random));
  }
  return { tiles, deals };
}

function spoilt(tiles: number[], deal: number[]): Finding {
  const panel = (en: string, zh: string, values: number[]): Panel => ({
    label: { en, zh },
    picture: dealPicture(values, tiles),
    text: `[${values.join(', ')}]`,
  });
  return {
    passed: false,
    message: {
      en: 'Now and then a deal does not have the tiles that it was given, once each. Here is one.',
      zh: '偶尔会有一次，洗出来的不是原来那几个方块各一个。下面就是一例。',
    },
    panels: [panel('Given', '传入', tiles), panel('Yours', '你的结果', deal)],
  };
}

function biased({ tiles, deals }: Sample, { kind, panel }: Bias, beside: Panel[] = []): Finding {
  const total = withCommas(deals.length);
  return {
    passed: false,
    sign: kind,
    message: {
      en: `${UNFAIR[kind].en} (${total} deals of ${tiles.length} tiles.)`,
      zh: `${UNFAIR[kind].zh}（${tiles.length} 个方块，洗了 ${total} 次。）`,
    },
    panels: [panel, ...beside],
  };
}

function fault(sample: Sample): Finding | null {
  const odd = sample.deals.find((deal) => !hasSameTiles(deal, sample.tiles));
  if (odd) return spoilt(sample.tiles, odd);
  const inPlaces = placeBias(sample);
  if (inPlaces) {
    const fair = sampleOf(shuffle, sample.tiles, sample.deals.length);
    const comparison = placesPanel(fair, { en: 'A fair shuffle', zh: '公平的洗牌' });
    return biased(sample, inPlaces, [comparison]);
  }
  const inOrders = orderBias(sample);
  return inOrders && biased(sample, inOrders);
}

export const fairOnNine: Property<Args, number[]> = {
  about: { en: 'Fair on nine tiles', zh: '九个方块，洗得公平' },
  check(tools) {
    const sample = collect(tools, GOAL, { most: 24_000, least: 24, steps: 10_000_000 });
    const total = withCommas(sample.deals.length);
    return (
      fault(sample) ?? {
        passed: true,
        message: {
          en: `In ${total} deals, no tile had a favourite place and no kind of order stood out.`,
          zh: `洗了 ${total} 次，没有哪个方块偏爱某个位置，也没有哪类顺序特别多。`,
        },
        panels: [placesPanel(sample, { en: 'Yours', zh: '你的结果' })],
      }
    );
  },
};

export const fairOnFewer: Property<Args, number[]> = {
  about: { en: 'Fair on two to eight tiles', zh: '两到八个方块，也洗得公平' },
  check(tools) {
    for (const count of [3, 4, 2, 5, 6, 7, 8]) {
      // The usual slips are slightest on three and four tiles, so those get more deals.
      const most = count === 3 || count === 4 ? 12_000 : 6000;
      const effort = { most, least: 4, steps: 1_500_000 };
      const finding = fault(collect(tools, GOAL.slice(0, count), effort));
      if (finding) return finding;
    }
    const message = { en: 'Shorter rows come out fair too.', zh: '方块少一些，也同样公平。' };
    return { passed: true, message, panels: [] };
  },
};
