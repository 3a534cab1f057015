import { describe, expect, it } from 'vitest';
import { dress } from '#server/dress.ts';
import { DONE, drafted, PLACE, refusal, startSchool } from './school.ts';

const OVER = refusal(404, 'This vote is over');

it('tells the teacher where a pupil is, what they save and when they need help', async () => {
  const { admit, listen, ask, command } = await startSchool();
  const [teacher, ann] = [await listen(), await admit('Ann')];
  const { pupilId, token } = ann;
  const stream = await ann.listen();
  await ann.save(drafted('typed'));
  const { revision } = await ann.read();
  await teacher.hears({ pupilId, base: 'none', revision, changes: drafted('typed') });

  await ask('POST /pupil/help', { as: token, body: { needsHelp: true } });
  const presence = { path: PLACE.path, isConnected: true, askedAt: expect.any(Number) };
  await teacher.hears({ pupilId, presence });
  await command({ do: 'helped', pupilId });
  stream.response.destroy();
  await teacher.hears({ pupilId, presence: { path: PLACE.path, isConnected: false } });
});

it('tells a pupil their own mark, and nothing of anyone else', async () => {
  const { admit, command } = await startSchool();
  const [ann, bo] = [await admit('Ann'), await admit('Bo')];
  const streams = [await ann.listen(), await bo.listen()];
  const review = { mark: 9, comment: 'Well made' };
  await ann.save(drafted('by Ann'));
  await command({ do: 'review', pupilId: ann.pupilId, gameId: 'k3x9', review });
  await command({ do: 'call', place: PLACE });
  await streams[0].hears({ reviews: { k3x9: review } });
  await streams[1].hears({ call: { id: expect.any(String), place: PLACE } });
  expect(JSON.stringify(streams[1].heard)).not.toMatch(new RegExp(`Ann|Well made|${ann.pupilId}`));
});

it('hands out a starter until the teacher takes it back', async () => {
  const { admit, ask, command, classId } = await startSchool();
  const { token: as } = await admit('Ann');
  const task = { title: 'Pong', note: 'Add a bat.', code: 'rect(0, 0, 9, 9);' };
  await command({ do: 'set-task', classId, task });
  expect(await ask('GET /pupil/task', { as })).toMatchObject({ status: 200, body: task });
  await command({ do: 'set-task', classId });
  expect(await ask('GET /pupil/task', { as })).toEqual(refusal(404, 'taken this starter back'));
});

describe('a vote', () => {
  async function startVote() {
    const school = await startSchool();
    const [ann, bo] = [await school.admit('Ann'), await school.admit('Bo')];
    const stream = await ann.listen();
    await school.command({ do: 'start-vote', place: PLACE, choices: 3 });
    await stream.hears({ vote: expect.anything() });
    const voteId = stream.heard.at(-1)!.vote!.id;
    const cast = ({ token }: typeof ann, choice: number) =>
      school.ask('POST /pupil/vote', { as: token, body: { voteId, choice } });
    return { ...school, ann, bo, cast };
  }

  it('counts each pupil’s last choice, and sends no count until it is shown', async () => {
    const { ann, bo, cast, command, listen } = await startVote();
    const teacher = await listen();
    const replies = [await cast(ann, 0), await cast(ann, 2), await cast(bo, 2)];
    expect(replies).toEqual([DONE, DONE, DONE]);
    await teacher.hears({ tally: { place: PLACE, voters: 2 } });
    expect(JSON.stringify(teacher.heard)).not.toMatch(/counts|choice/);
    await command({ do: 'show-vote' });
    await teacher.hears({ tally: { place: PLACE, voters: 2, counts: [0, 0, 2] } });
    expect(await cast(bo, 1)).toEqual(OVER);
  });

  it('takes no choice that it lacks, and none that was meant for an earlier vote', async () => {
    const { ann, cast, command } = await startVote();
    expect(await cast(ann, 3)).toEqual(refusal(400, '(choice)'));
    await command({ do: 'end-vote' });
    expect([await cast(ann, 0), await command({ do: 'show-vote' })]).toEqual([OVER, OVER]);
    await command({ do: 'start-vote', place: PLACE, choices: 3 });
    expect(await cast(ann, 0)).toEqual(OVER);
  });
});

describe('a built page', () => {
  const PAGE = '<html lang="en"><head></head><body><tgl-header></tgl-header></body></html>';
  const JOIN = '<template data-live-parts><script>\n"$&"</script></template><template></template>';

  it('is given the join page’s live parts, exactly as they are', () => {
    expect(dress(PAGE, JOIN, false)).toBe(
      '<html data-live lang="en"><head><script>\n"$&"</script></head><body><tgl-header></tgl-header></body></html>',
    );
  });

  it('is left alone if it has no header', () => {
    expect(dress('<html><head></head></html>', JOIN, true)).toBe('<html><head></head></html>');
  });

  it('is marked while the open class’s answers are closed', async () => {
    const { live, command, classId } = await startSchool();
    await command({ do: 'close-answers', classId, answersClosed: true });
    expect(live.dress(PAGE, JOIN)).toContain('<html data-live data-closed lang');
    await command({ do: 'add-class', name: '7B' });
    expect(live.dress(PAGE, JOIN)).toContain('<html data-live lang');
  });
});
