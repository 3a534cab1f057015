import { KIT_LIMITS, type KitLimit } from '#kit/limits.ts';
import { tell, type Message } from '../message.ts';

const most = (limit: KitLimit): string => KIT_LIMITS[limit].toLocaleString('en');

export const LIMIT_MESSAGES: Record<KitLimit, Message> = {
  shapes: tell(
    'too-many-shapes',
    [
      `The stage can hold ${most('shapes')} shapes in one frame, and this line draws one more.`,
      `一帧里舞台上最多能有 ${most('shapes')} 个图形，这一行画的已经超出了。`,
    ],
    [
      'Look for a loop that runs too long, or an array that keeps growing. `background` wipes the stage.',
      '看看是不是有循环转得太久，或者有数组在不停变长。`background` 可以把舞台清空。',
    ],
  ),
  notes: tell(
    'too-many-sounds',
    [
      `${most('notes')} notes are already sounding or waiting, which is the most that there can be.`,
      `正在响的和等着响的音符已经有 ${most('notes')} 个，不能再多了。`,
    ],
    [
      'Does this line run in every frame? Play a sound once, at the moment when something happens.',
      '这一行是不是每一帧都在执行？声音只要在事情发生的那一刻放一次。',
    ],
  ),
  timers: tell(
    'too-many-timers',
    [
      `${most('timers')} timers are already going, which is the most that there can be.`,
      `已经有 ${most('timers')} 个定时器在计时，不能再多了。`,
    ],
    [
      'Does this line run in every frame? Start a repeating timer once, outside `update` and `draw`.',
      '这一行是不是每一帧都在执行？反复触发的定时器只要启动一次，写在 `update` 和 `draw` 外面。',
    ],
  ),
  savedNames: tell(
    'too-many-saved',
    [
      `A game can save ${most('savedNames')} different names, and this is one more.`,
      `一个游戏最多能存 ${most('savedNames')} 个不同的名字，这个已经超出了。`,
    ],
    [
      'Save an array under one name. “My games” can clear what a game has saved.',
      '可以把一个数组存在同一个名字下。在“我的游戏”里可以清除游戏存下的值。',
    ],
  ),
  savedCharacters: tell(
    'too-much-saved',
    [
      `A game can save ${most('savedCharacters')} characters in all, and this would make more.`,
      `一个游戏总共最多能存 ${most('savedCharacters')} 个字符，加上这个就超出了。`,
    ],
    [
      'Save something small, such as a best score. “My games” can clear what a game has saved.',
      '只存小一点的数据，比如最高分。在“我的游戏”里可以清除游戏存下的值。',
    ],
  ),
};
