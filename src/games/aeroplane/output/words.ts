import type { Words } from '#common/words.ts';
import { isThirdSix, type Match } from '../match/match.ts';
import type { Plan } from '../match/plan.ts';
import { FINISH, HANGAR, PAD } from '../match/positions.ts';
import type { Seat } from '../match/settings.ts';
import { TEAMS } from './teams.ts';

export const TITLE = { en: 'Aeroplane Chess', zh: '飞行棋' };
export const PLAY_AGAIN = { en: 'Enter or tap to play again', zh: '按回车或点一下，再来一局' };

export const SEAT_NAMES: Record<Seat, Words> = {
  person: { en: 'Person', zh: '玩家' },
  computer: { en: 'Computer', zh: '电脑' },
  empty: { en: 'Nobody', zh: '空位' },
};

export const COUNTERS = {
  streak: { en: 'Streak', zh: '连掷' },
  kills: { en: 'Kills', zh: '击落' },
  losses: { en: 'Losses', zh: '被击落' },
  pips: { en: 'Pips', zh: '点数' },
};

export function wins(player: number): Words {
  const { name } = TEAMS[player];
  return { en: `${name.en} wins!`, zh: `${name.zh}获胜！` };
}

export function listed(parts: Words[]): Words {
  return {
    en: parts.map((part) => part.en).join(', '),
    zh: parts.map((part) => part.zh).join('，'),
  };
}

export function placeName(position: number): Words {
  if (position === HANGAR) return { en: 'the hangar', zh: '机库' };
  if (position === PAD) return { en: 'the pad', zh: '起飞点' };
  if (position === FINISH) return { en: 'the finish', zh: '终点' };
  return { en: `position ${position}`, zh: `位置 ${position}` };
}

export function whyNoMove(match: Match, roll: number): Words {
  if (isThirdSix(match, roll)) {
    return { en: 'a third 6 ends the turn', zh: '连续第三个 6，本轮作废' };
  }
  return { en: 'no plane can move', zh: '没有飞机能走' };
}

export function noSuchMove(index: number): Words {
  return {
    en: `there is no move ${index}, so the turn is wasted`,
    zh: `没有下标为 ${index} 的走法，白白浪费一轮`,
  };
}

/** A move in words, from its first hop to its last landing. */
export function describePlan(plan: Plan): Words {
  const parts: Words[] = [];
  plan.legs.forEach((leg, index) => {
    const { en, zh } = placeName(leg.to);
    const next = plan.legs[index + 1]?.kind;
    if (next === 'hop' || next === 'rebound') return;
    const previous = plan.legs[index - 1]?.to ?? plan.from;
    const hop =
      leg.to < previous
        ? { en: `bounces back to ${en}`, zh: `退回到${zh}` }
        : { en: `goes to ${en}`, zh: `走到${zh}` };
    parts.push(
      {
        takeOff: { en: 'takes off', zh: '起飞' },
        hop,
        rebound: { en: `rebounds from a blockade to ${en}`, zh: `被叠子挡回${zh}` },
        jump: { en: `jumps to ${leg.to}`, zh: `跳到 ${leg.to}` },
        fly: { en: `flies to ${leg.to}`, zh: `飞到 ${leg.to}` },
        crash: { en: 'goes down with them', zh: '自己也返回机库' },
      }[leg.kind],
    );
    for (const player of new Set(leg.hits.map((hit) => hit.player))) {
      const count = leg.hits.filter((hit) => hit.player === player).length;
      const { name } = TEAMS[player];
      const times = count > 1 ? ` ×${count}` : '';
      parts.push({ en: `shoots down ${name.en}${times}`, zh: `击落${name.zh} ${count} 架` });
    }
  });
  if (plan.grounded) parts.push({ en: 'finds its flight blocked', zh: '飞行线被挡住' });
  const { en, zh } = listed(parts);
  return { en: `plane ${plan.plane + 1} ${en}`, zh: `${plan.plane + 1} 号机${zh}` };
}

export function rolled(player: number, roll: number, then: Words): Words {
  const { name } = TEAMS[player];
  return {
    en: `${name.en} rolls ${roll}: ${then.en}.`,
    zh: `${name.zh}掷出 ${roll}：${then.zh}。`,
  };
}

export function logLine(player: number, roll: number, plan: Plan | null, whyNot: Words): Words {
  const { en, zh } = rolled(player, roll, plan ? describePlan(plan) : whyNot);
  return { en: `${TEAMS[player].sign} ${en}`, zh: `${TEAMS[player].sign} ${zh}` };
}
