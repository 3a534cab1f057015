import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow, line } from '#games/engine/draw.ts';
import { between } from '#games/puzzle/rules/between.ts';
import { easeOut } from '#games/puzzle/view.ts';
import { drawCode, drawNote } from '../draw-array.ts';
import { drawRail, drawRider } from './rail.ts';

const FRAME_COUNTS = [1, 3, 9, 27];
const SLIDE_MS = 900;
const LANES = [
  { y: 66, name: { en: 'steady', zh: '匀速' }, ease: (progress: number) => progress },
  { y: 146, name: { en: 'slowing down', zh: '先快后慢' }, ease: easeOut },
];

/** The same slide in more and more pictures, evenly spaced and eased. */
export const flipBook = defineFigure({
  start: { choice: 2, frame: 9 },
  view({ choice, frame }) {
    const frames = FRAME_COUNTS[choice];
    const shapes = LANES.flatMap(({ y, name, ease }) => {
      const at = (shown: number): number => between(40, 340, ease(shown / frames));
      const ghosts = Array.from({ length: frame }, (_, earlier) =>
        drawRider(at(earlier), y, undefined, { opacity: 0.22 }),
      );
      return [
        drawNote(name, { x: 190, y: y - 54 }),
        ...drawRail(y, []),
        ...ghosts.flat(),
        ...drawRider(at(frame), y, '5'),
      ];
    });
    return {
      width: 380,
      height: 154,
      shapes,
      caption:
        frames === 1
          ? { en: 'In one frame, the tile just jumps.', zh: '只用一帧，方块就是直接跳过去。' }
          : {
              en: `One slide in ${frames} frames. The faint tiles are the earlier ones.`,
              zh: `滑动一次，用 ${frames} 帧。淡色的是前面各帧的位置。`,
            },
      controls: [
        {
          kind: 'choice',
          label: { en: 'Frames', zh: '帧数' },
          value: choice,
          options: FRAME_COUNTS.map((count) => ({
            en: count === 1 ? '1 frame' : String(count),
            zh: `${count} 帧`,
          })),
          set: (index) => ({ choice: index, frame: 0 }),
        },
        { kind: 'button', label: { en: 'Play', zh: '播放' }, next: () => ({ choice, frame: 0 }) },
      ],
      after:
        frame < frames
          ? { ms: SLIDE_MS / frames, next: () => ({ choice, frame: frame + 1 }) }
          : undefined,
    };
  },
});

const TRIPS = [
  { from: 100, to: 300 },
  { from: 300, to: 100 },
];

const inTwentieths = (share: number): number =>
  Math.round(Math.max(0, Math.min(1, share)) * 20) / 20;

/** A tile to drag along its trip, with the sum that puts it there. */
export const trip = defineFigure({
  start: { way: 0, progress: 0.25 },
  view({ way, progress }) {
    const { from, to } = TRIPS[way];
    const position = Math.round(between(from, to, progress));
    const whole = [from, to].map((x) => ({ x, y: 34 }));
    const done = [from, position].map((x) => ({ x, y: 96 }));
    const length = to > from ? String(to - from) : `(${to - from})`;
    return {
      width: 380,
      height: 172,
      shapes: [
        drawCode(`to - from → ${to - from}`, { x: 200, y: 16 }, 15),
        ...arrow(whole, 'muted', 2),
        ...drawRail(96, [100, 200, 300]),
        line(done, { stroke: 'orange-deep', lineWidth: 6 }),
        ...drawRider(position, 96, '5'),
        drawCode('from', { x: from, y: 128 }, 14),
        drawCode('to', { x: to, y: 128 }, 14),
        drawCode(`${from} + ${length} * ${progress} → ${position}`, { x: 190, y: 158 }, 17),
      ],
      caption: {
        en: `\`between(${from}, ${to}, ${progress})\` is ${position}.`,
        zh: `\`between(${from}, ${to}, ${progress})\` 是 ${position}。`,
      },
      drag: ({ x }) => ({ way, progress: inTwentieths((x - from) / (to - from)) }),
      controls: [
        {
          kind: 'slider',
          label: 'progress',
          value: progress,
          min: 0,
          max: 1,
          step: 0.05,
          set: (value) => ({ way, progress: inTwentieths(value) }),
        },
        {
          kind: 'choice',
          label: { en: 'Trip', zh: '行程' },
          value: way,
          options: TRIPS.map((ends) => `${ends.from} → ${ends.to}`),
          set: (index) => ({ way: index, progress }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => between(80, 40, 0.25),
  choices: [10, 50, 70, 90],
});
