import type { Rules } from '../rulebook.ts';
import type { Player } from '../types.ts';
import type { Plan } from './plan.ts';
import { FINISH, HANGAR, PLANES_EACH, PLAYERS } from './positions.ts';
import { firstTaken, type Settings } from './settings.ts';

/** The one record that holds a game. It changes only when a move is over. */
export interface Match {
  settings: Settings;
  players: Player[];
  /** Whose turn it is. */
  turn: number;
  /** How many times the die has been rolled. */
  rolls: number;
}

function copyPlayers(players: Player[]): Player[] {
  return players.map((player) => ({
    ...player,
    planes: [...player.planes],
  }));
}

export function blankPlayers(): Player[] {
  return PLAYERS.map(() => ({
    start: 0,
    streak: 0,
    kills: 0,
    losses: 0,
    pips: 0,
    planes: [],
  }));
}

export function newMatch(settings: Settings, leftOver: Player[], rules: Rules): Match {
  const reset = rules.resetPlayers(copyPlayers(leftOver));
  // A player whom the rule forgot stays as the last game left them.
  const players = leftOver
    .map((old, seat) => reset[seat] ?? old)
    .map((player) => ({
      ...player,
      planes: player.planes.slice(0, PLANES_EACH),
    }));
  return {
    settings,
    players,
    turn: firstTaken(settings.seats, 0),
    rolls: 0,
  };
}

export function planesHome(player: Player): number {
  return player.planes.filter((position) => position === FINISH).length;
}

export function hasWon(player: Player): boolean {
  return planesHome(player) === PLANES_EACH;
}

export function isThirdSix(match: Match, roll: number): boolean {
  return match.settings.thirdSix && roll === 6 && match.players[match.turn].streak >= 2;
}

/** The match after one roll and its move, if there was one. The winner keeps the turn. */
export function playTurn(match: Match, roll: number, plan: Plan | null, rules: Rules): Match {
  const players = copyPlayers(match.players);
  const mover = players[match.turn];
  mover.streak++;
  mover.pips += roll;
  if (plan) {
    for (const leg of plan.legs) {
      for (const hit of leg.hits) {
        players[hit.player].planes[hit.plane] = HANGAR;
        players[hit.player].losses++;
        mover.kills++;
      }
      if (leg.kind === 'crash') mover.losses++;
    }
    mover.planes[plan.plane] = plan.to;
  }
  const turn = hasWon(mover) ? match.turn : whoIsNext(match, roll, rules);
  if (turn !== match.turn) mover.streak = 0;
  return {
    settings: match.settings,
    players,
    turn,
    rolls: match.rolls + 1,
  };
}

function whoIsNext(match: Match, roll: number, rules: Rules): number {
  const next = isThirdSix(match, roll) ? (match.turn + 1) % 4 : rules.nextPlayer(match.turn, roll);
  return firstTaken(match.settings.seats, next);
}
