import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GROUPS } from '#content/lessons/aeroplane/01-board/figure.ts';
import { recordsAt } from '#content/lessons/aeroplane/02-new-game/figure.ts';
import { LAST_GAME } from '#content/lessons/aeroplane/02-new-game/records.ts';
import { resetPlayers as resetAsPrinted } from '#content/lessons/aeroplane/02-new-game/starter.ts';
import { parseAsPrinted } from '#content/lessons/aeroplane/03-ring-file/as-printed.ts';
import { parseRing as starterParse } from '#content/lessons/aeroplane/03-ring-file/starter.ts';
import { exercise as dice } from '#content/lessons/aeroplane/05-dice/exercise.ts';
import { exercise as flight } from '#content/lessons/aeroplane/06-flight/exercise.ts';
import { exercise as capture } from '#content/lessons/aeroplane/07-capture/exercise.ts';
import { exercise as finish } from '#content/lessons/aeroplane/08-finish/exercise.ts';
import { exercise as computer } from '#content/lessons/aeroplane/09-computer/exercise.ts';
import { GAMES, STRATEGIES, winsOf } from '#content/lessons/aeroplane/09-computer/tournament.ts';
import { CLASSIC_LINES } from '#games/aeroplane/coordinates/ring-file.ts';
import type { State } from '#games/aeroplane/game.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import { presses, replay, ticks, type Game } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import vectors from '../../vectors/aeroplane.json' with { type: 'json' };

describe('what the lessons quote', () => {
  it('shows folders and files that exist', () => {
    const paths = GROUPS.flatMap(({ folder, files }) => files.map((file) => `${folder}/${file}`));
    expect(paths.filter((path) => !existsSync(`src/games/aeroplane/${path}`))).toEqual([]);
  });

  it('keeps the pips and finishes the planes, as printed', () => {
    const printed = resetAsPrinted(LAST_GAME);
    const pips = LAST_GAME.map((player) => player.pips);
    expect(printed.map((player) => player.pips)).toEqual(pips);
    expect(recordsAt({ p: 4, inside: false }).map((player) => player.pips)).toEqual(pips);
    expect(printed.flatMap(({ planes }) => planes)).toEqual(new Array(16).fill(55));
  });

  it('takes 52 of the 104 lines for y, as printed', () => {
    const ring = starterParse(CLASSIC_LINES);
    const { first } = vectors.groups.loadRing.cases[0].as_published;
    expect(ring.slice(0, 3).map(({ x, y }) => [x, y])).toEqual(first);
    expect(parseAsPrinted(CLASSIC_LINES)).toEqual(ring);
    expect([ring.length, CLASSIC_LINES.length, CLASSIC_LINES[22 - 1]]).toEqual([52, 104, '1']);
  });

  it('works its examples as the rules do', () => {
    expect([RULES.toAbsolute(1, 2), RULES.toAbsolute(3, 15)]).toEqual([15, 2]);
    expect([RULES.advance(54, 2), RULES.advance(54, 3)]).toEqual([54, 53]);
  });

  it('gives the win rates that the games give', { timeout: 60_000 }, () => {
    const rates = STRATEGIES.map(({ choose }) => Math.floor((100 * winsOf(choose)) / GAMES));
    for (const language of ['en', 'zh']) {
      const text = readFileSync(
        `src/content/lessons/aeroplane/09-computer/${language}.mdx`,
        'utf8',
      );
      expect(text).toMatch(new RegExp(`${GAMES}.*${rates.join('%.*')}%`));
    }
  });
});

describe('the loaded die', () => {
  /** The log, oldest first, after pressing Space through this many rolls. */
  function opening(game: Game<State, object>, rolls: number): string[] {
    let state = game.start(seededRandom(rolls), game.rules);
    for (let beat = 0; beat < 500 && state.match.rolls < rolls; beat++) {
      state = replay(game, state, [...presses(' '), ...ticks(10)]);
    }
    return state.log.map(({ en }) => en.slice(2)).reverse();
  }

  it.each([
    [
      dice,
      [
        'Green rolls 6: plane 1 takes off.',
        'Green rolls 3: plane 1 goes to position 2.',
        'Red rolls 2: no plane can move.',
        'Yellow rolls 4: plane 1 goes to position 8.',
      ],
    ],
    [
      flight,
      [
        'Red rolls 3: plane 1 goes to position 17, flies to 29, shoots down Cyan, jumps to 33.',
        'Cyan rolls 2: plane 2 goes to position 17, finds its flight blocked.',
        'Red rolls 2: plane 2 goes to position 5, jumps to 9.',
      ],
    ],
    [
      capture,
      [
        'Red rolls 4: plane 1 goes to position 14, shoots down Yellow.',
        'Yellow rolls 2: plane 2 goes to position 20.',
        'Red rolls 3: plane 2 goes to position 50.',
        'Yellow rolls 4: plane 3 goes to position 20.',
      ],
    ],
    [
      finish,
      [
        'Red rolls 5: plane 1 bounces back to position 53.',
        'Cyan rolls 4: plane 1 bounces back to position 52.',
        'Red rolls 2: plane 1 goes to the finish.',
      ],
    ],
    [
      computer,
      [
        'Red rolls 6: plane 3 takes off.',
        'Red rolls 4: plane 2 goes to position 14, shoots down Yellow.',
      ],
    ],
  ])('plays the opening that its lesson promises (%#)', ({ scenario }, log) => {
    expect(opening(scenario.game, log.length)).toEqual(log);
  });
});
