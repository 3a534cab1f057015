import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import type { Words } from '#common/words.ts';
import { zoneOf } from '#games/aeroplane/rules/zone-of.ts';
import type { Zone } from '#games/aeroplane/types.ts';
import { arrow, circle, inset, rect, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import { boardPicture, pointOf } from '../pictures.ts';

const POSITIONS = range(-2, 55);

const ZONES: Record<Zone, Words> = {
  hangar: { en: 'in the hangar, waiting for a 6', zh: '在机库里，等着掷出 6' },
  pad: { en: 'on the take-off pad', zh: '在起飞点上' },
  ring: { en: 'on the ring, where it can be shot down', zh: '在环道上，随时可能被击落' },
  lane: { en: 'in its own home lane', zh: '在自己的返航线上' },
  finish: { en: 'at the finish', zh: '已经到达终点' },
};

export const journey = defineFigure({
  start: 52,
  view(position: number) {
    const zone = zoneOf(position);
    const rings = POSITIONS.filter((other) => zoneOf(other) === zone).map((other) =>
      circle(pointOf(0, other), zone === 'hangar' ? 19 : 11, { stroke: 'ink', lineWidth: 1.5 }),
    );
    return {
      ...boardPicture([{ player: 0, position }], 0, rings),
      caption: {
        en: `At position ${position} the plane is ${ZONES[zone].en}: \`'${zone}'\`.`,
        zh: `位置是 ${position} 时，飞机${ZONES[zone].zh}：\`'${zone}'\`。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Position', zh: '位置' },
          value: position,
          min: -2,
          max: 55,
          set: (value) => value,
        },
      ],
    };
  },
});

export const GROUPS = [
  {
    folder: 'events',
    files: ['keys.ts', 'taps.ts', 'turn.ts'],
    job: { en: 'What happened?', zh: '发生了什么？' },
    example: { en: 'a tap', zh: '点了一下' },
    caption: {
      en: 'You tap a plane. `events/taps.ts` works out which one you meant.',
      zh: '你点了一架飞机。`events/taps.ts` 弄清楚你点的是哪一架。',
    },
  },
  {
    folder: 'rules',
    files: ['advance.ts', 'is-hit.ts', 'zone-of.ts'],
    job: { en: 'What follows?', zh: '结果怎样？' },
    example: '47 + 3 = 50',
    caption: {
      en: '`rules/advance.ts` says where the roll takes it. Rules know numbers, and nothing of screens.',
      zh: '`rules/advance.ts` 算出它该走到哪里。规则只管数字，完全不管屏幕。',
    },
  },
  {
    folder: 'coordinates',
    files: ['chart.ts', 'geometry.ts', 'screen.ts'],
    job: { en: 'Where is that?', zh: '画在哪里？' },
    example: `x ${pointOf(0, 50).x}, y ${pointOf(0, 50).y}`,
    caption: {
      en: '`coordinates/chart.ts` turns position 50 into a point on the screen, and the plane is drawn there.',
      zh: '`coordinates/chart.ts` 把位置 50 换算成屏幕上的一个点，飞机就画在那里。',
    },
  },
];

const folderBox = (index: number): Box => ({ x: 4 + index * 134, y: 16, width: 116, height: 150 });

function drawFolder(index: number, chosen: number): Shape[] {
  const { folder, files, job, example } = GROUPS[index];
  const box = folderBox(index);
  const x = box.x + box.width / 2;
  const fill = index === chosen ? 'yellow-soft' : 'shade';
  const paint = { fill, stroke: index === chosen ? 'ink' : 'line', lineWidth: 2 } as const;
  const link = [box.x - 15, box.x - 3].map((along) => ({ x: along, y: 90 }));
  return [
    rect({ x: box.x, y: 5, width: 50, height: 30 }, { ...paint, radius: 7 }),
    rect(box, { ...paint, radius: 10 }),
    text(`${folder}/`, { x, y: 35 }, { size: 14, mono: true, bold: true }),
    text(job, { x, y: 58 }, { size: 14 }),
    rect(inset({ ...box, y: 66, height: 100 }, 7), { fill: 'card', radius: 7 }),
    ...files.map((file, row) =>
      text(file, { x, y: 92 + row * 24 }, { size: 13, mono: true, fill: 'muted' }),
    ),
    ...(index > 0 ? arrow(link, 'ink', 2) : []),
    ...(index <= chosen ? [text(example, { x, y: 186 }, { size: 15, bold: true })] : []),
  ];
}

export const groups = defineFigure({
  start: 1,
  view: (chosen: number) => ({
    width: 392,
    height: 200,
    shapes: GROUPS.flatMap((_, index) => drawFolder(index, chosen)),
    caption: GROUPS[chosen].caption,
    spots: GROUPS.map(({ folder }, index) => ({
      ...folderBox(index),
      label: folder,
      next: () => index,
    })),
    controls: [
      { kind: 'button', label: { en: 'Next group', zh: '下一组' }, next: () => (chosen + 1) % 3 },
    ],
  }),
});

export const prediction = definePrediction<Zone>({
  answer: () => zoneOf(46 + 4),
  choices: ['ring', 'lane', 'finish'],
});
