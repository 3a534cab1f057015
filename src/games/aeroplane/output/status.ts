import type { Words } from '#common/words.ts';
import type { Status } from '../../engine/scene.ts';
import { isUnderWay } from '../events/turn.ts';
import type { Match } from '../match/match.ts';
import { PLAYERS } from '../match/positions.ts';
import type { State } from '../state.ts';
import { controlsFor } from './controls.ts';
import { TEAMS } from './teams.ts';
import { COUNTERS, describePlan, listed, placeName, rolled, whyNoMove, wins } from './words.ts';

export function nobodySits(player: number): Words {
  return { en: `There is no player ${player}`, zh: `没有 ${player} 号玩家` };
}

const ON_TITLE = {
  fresh: {
    en: 'Choose who plays. The first to bring four planes home wins.',
    zh: '选好玩家就能开始。四架飞机先全部到达终点的一方获胜。',
  },
  saved: {
    en: 'Your game is saved. Settings apply to the next new game.',
    zh: '这一局已保存。下面的设置从新的一局开始生效。',
  },
  unsaved: {
    en: 'You can carry on, but this game is not being saved. Settings apply to the next new game.',
    zh: '这一局可以接着玩，但不会存档。下面的设置从新的一局开始生效。',
  },
};

function messageFor({ step, match, die }: State, isSaved: boolean): Words {
  if (step.kind === 'stuck') return nobodySits(match.turn);
  const { name } = TEAMS[match.turn];
  switch (step.kind) {
    case 'title':
      if (!isUnderWay(match)) return ON_TITLE.fresh;
      return isSaved ? ON_TITLE.saved : ON_TITLE.unsaved;
    case 'won':
      return wins(match.turn);
    case 'choosing': {
      const { en, zh } = describePlan(step.plans[step.selected]);
      const ask = { en: `pick a plane (${en})`, zh: `请选一架飞机（${zh}）` };
      return rolled(match.turn, die, ask);
    }
    case 'showing':
    case 'moving':
      if (step.plan) return rolled(match.turn, die, describePlan(step.plan));
      return rolled(match.turn, die, ('why' in step && step.why) || whyNoMove(match, die));
    default:
      return match.players[match.turn].streak > 0
        ? { en: `${name.en} rolls again.`, zh: `${name.zh}再掷一次。` }
        : { en: `${name.en} to roll.`, zh: `轮到${name.zh}掷骰子。` };
  }
}

function describe(match: Match): Words {
  const teams = PLAYERS.filter((player) => match.settings.seats[player] !== 'empty').map(
    (player) => {
      const { name } = TEAMS[player];
      const { en, zh } = listed(match.players[player].planes.map(placeName));
      return { en: `${name.en}’s planes: ${en}.`, zh: `${name.zh}的飞机：${zh}。` };
    },
  );
  return { en: teams.map(({ en }) => en).join(' '), zh: teams.map(({ zh }) => zh).join('') };
}

/** The four counters of the player whose turn it is. */
function countersFor({ match, step }: State): Status['counters'] {
  if (step.kind === 'title' || step.kind === 'stuck') return [];
  const player = match.players[match.turn];
  const { name } = TEAMS[match.turn];
  const whose = { en: `${name.en}’s streak`, zh: name.zh + COUNTERS.streak.zh };
  return (['streak', 'kills', 'losses', 'pips'] as const).map((counter) => ({
    label: counter === 'streak' ? whose : COUNTERS[counter],
    value: String(player[counter]),
  }));
}

export function statusOf(state: State, isSaved: boolean): Status {
  const { step, match } = state;
  const { seats } = match.settings;
  const beaten = seats[match.turn] === 'computer' && seats.includes('person');
  const isFirstRoll = step.kind === 'waiting' && match.players[match.turn].pips === 0;
  const ending = step.kind === 'stuck' || beaten ? 'lost' : 'won';
  return {
    phase: step.kind === 'won' || step.kind === 'stuck' ? ending : 'playing',
    resting: !('age' in step),
    description: describe(match),
    counters: countersFor(state),
    // With no message, the page says how to play.
    message: state.notice ?? (isFirstRoll ? undefined : messageFor(state, isSaved)),
    log: step.kind === 'title' ? undefined : state.log,
    controls: controlsFor(state),
  };
}
