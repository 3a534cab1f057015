import type { Words } from '#common/words.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import { BLANK_DRAWING, shapeCount, textsOf, type Drawing } from '#kit/drawing.ts';
import { KEYS } from '#kit/names.ts';

const LONGEST_DESCRIPTION = 500;

const BUTTONS: Record<string, [symbol: string, en: string, zh: string]> = {
  ArrowLeft: ['←', 'Left', '左'],
  ArrowUp: ['↑', 'Up', '上'],
  ArrowDown: ['↓', 'Down', '下'],
  ArrowRight: ['→', 'Right', '右'],
  ' ': ['␣', 'Space', '空格'],
  Enter: ['↵', 'Enter', '回车'],
};

function buttonFor(key: string): Manual['pad'][number] {
  const [symbol, en = symbol, zh = symbol] = BUTTONS[key] ?? [key.toUpperCase()];
  return { key, symbol, name: { en, zh } };
}

/** A program is given every key. It has touch buttons for those that it is known to use. */
export function programManual(usedKeys: () => string[]): Manual {
  return {
    help: {
      en: 'Pause, then drag the timeline to go back in time.',
      zh: '先暂停，再拖动时间轴，就能回到过去。',
    },
    keys: KEYS,
    swipe: false,
    ticksPerStep: 1,
    get pad() {
      const used = usedKeys();
      return KEYS.filter((key) => used.includes(key)).map(buttonFor);
    },
  };
}

function describe(drawing: Drawing): Words {
  const says = textsOf(drawing).join('; ').slice(0, LONGEST_DESCRIPTION);
  if (says) return { en: `The stage. It says: ${says}`, zh: `舞台。上面写着：${says}` };
  return shapeCount(drawing) > 0
    ? { en: 'The stage, with shapes and no words.', zh: '舞台，上面有图形，没有文字。' }
    : { en: 'The stage, which is empty.', zh: '舞台，现在是空的。' };
}

/** What the driver is told of a frame. Its shapes are painted from the drawing itself. */
export function sceneOf(drawing: Drawing, isStill: boolean): Scene {
  const { width, height } = drawing;
  const description = describe(drawing);
  return { width, height, shapes: [], status: { phase: 'playing', resting: isStill, description } };
}

export const BLANK_SCENE = sceneOf(BLANK_DRAWING, true);
