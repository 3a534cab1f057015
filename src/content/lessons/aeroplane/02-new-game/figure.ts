import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { resetPlayers } from '#games/aeroplane/rules/reset-players.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { centreOf, rect, text } from '#games/engine/draw.ts';
import { LAST_GAME, recordsPicture, rowBox } from './records.ts';

interface Walk {
  p: number;
  inside: boolean;
}

/** The records once the loop has dealt with player `p`, with the pips reset inside it or after. */
export function recordsAt({ p, inside }: Walk): Player[] {
  return resetPlayers(LAST_GAME).map((clean, player) => {
    if (player > p) return LAST_GAME[player];
    return inside ? clean : { ...clean, pips: LAST_GAME[player].pips };
  });
}

function captionFor({ p, inside }: Walk): Words {
  if (p < 4 && inside) {
    return {
      en: `\`p\` is ${p}: the whole record is wiped.`,
      zh: `\`p\` 是 ${p}：整条记录都清干净了。`,
    };
  }
  if (p < 4) {
    return {
      en: `\`p\` is ${p}: all is wiped but \`pips\`.`,
      zh: `\`p\` 是 ${p}：除了 \`pips\`，其余都清干净了。`,
    };
  }
  return inside
    ? {
        en: '`p` is 4, so the loop ends. All four records are clean.',
        zh: '`p` 是 4，循环结束。四条记录都干净了。',
      }
    : {
        en: '`p` is 4, so the loop ends. Only now is `pips` reset, for a player who does not exist.',
        zh: '`p` 是 4，循环结束。直到这时才清 `pips`，清的却是一位不存在的玩家。',
      };
}

export const loop = defineFigure<Walk>({
  start: { p: 1, inside: false },
  view(walk) {
    const ghost = rowBox(4);
    const missesOut = walk.p === 4 && !walk.inside;
    const nobody = { en: 'there is no player 4', zh: '没有 4 号玩家' };
    const clean = resetPlayers(LAST_GAME);
    const shown = recordsAt(walk);
    const wanted = shown.map((record, player) => (player <= walk.p ? clean[player] : record));
    return {
      width: 396,
      height: 180,
      shapes: [
        ...recordsPicture(shown, wanted).shapes,
        rect(ghost, { stroke: 'grey', dash: 4, radius: 8 }),
        text(nobody, { x: 130, y: centreOf(ghost).y }, { size: 14, fill: 'muted' }),
        text(
          missesOut ? '0' : '',
          { x: 269, y: centreOf(ghost).y },
          { size: 14, mono: true, bold: true },
        ),
        highlight(rowBox(walk.p), 'p'),
      ],
      caption: captionFor(walk),
      controls: [
        { kind: 'slider', label: 'p', value: walk.p, min: 0, max: 4, set: (p) => ({ ...walk, p }) },
        {
          kind: 'choice',
          label: { en: 'Reset pips', zh: '何时清点数' },
          value: Number(walk.inside),
          options: [
            { en: 'after the loop', zh: '循环之后' },
            { en: 'inside the loop', zh: '循环里面' },
          ],
          set: (index) => ({ ...walk, inside: index === 1 }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => recordsAt({ p: 4, inside: false }).filter(({ pips }) => pips === 0).length,
  choices: [0, 1, 3, 4],
});
