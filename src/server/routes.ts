import { RequestError } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import { MAX_COMMAND_BYTES, MAX_SMALL_BODY_BYTES } from '#common/class-limits.ts';
import { MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import type { KeptWork } from '#storage/live/replies.ts';
import { BallotSchema, CommandSchema, HelpSchema } from '#storage/live/requests.ts';
import { JoinSchema, PathSchema, SaveSchema } from '#storage/live/requests.ts';
import { obey, type Parts } from './commands.ts';
import { explainDisk } from './disk.ts';
import { bearerOf, bodyOf, checked, onlyOwnPages, type Env } from './guards.ts';
import { Joining } from './joining.ts';
import { Refusal, REFUSALS } from './refusal.ts';
import { memberWith, type Member } from './school.ts';
import { holderOf, isSame } from './secrets.ts';

/** A page that says it has this revision is not sent the work again. */
function sendWork(context: Context<Env>, { revision, work }: KeptWork): Response {
  return context.json(revision === context.req.query('unless') ? { revision } : { revision, work });
}

/** None of these names a pupil: the token alone says whose work it is. */
function pupilRoutes({ file, works, newsroom }: Parts): Hono<Env> {
  function memberOf(context: Context<Env>): Member {
    const member = holderOf(file.school, bearerOf(context));
    if (!member) throw REFUSALS.token();
    return member;
  }

  return new Hono<Env>()
    .get('/work', async (context) => {
      return sendWork(context, await works.read(memberOf(context)));
    })
    .put('/work', async (context) => {
      memberOf(context);
      const { base, changes } = await bodyOf(context, SaveSchema, MAX_WORK_FILE_BYTES);
      // Again, since the teacher may have removed the pupil while the body came.
      const member = memberOf(context);
      const revision = await works.save(member, base, changes);
      if (newsroom.isInRoom(member)) {
        newsroom.tellOfWork({ about: 'work', pupilId: member.pupil.id, base, revision, changes });
      }
      return context.json({ revision });
    })
    .get('/news', (context) => {
      const member = memberOf(context);
      const path = checked(PathSchema, context.req.query('path') ?? '');
      newsroom.connectPupil(member, path, context.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    })
    .get('/task', (context) => {
      const { task } = memberOf(context).schoolClass;
      if (!task) throw REFUSALS.noTask();
      return context.json(task);
    })
    .post('/help', async (context) => {
      const { pupil } = memberOf(context);
      const { needsHelp } = await bodyOf(context, HelpSchema, MAX_SMALL_BODY_BYTES);
      newsroom.room.setNeedsHelp(pupil.id, needsHelp);
      newsroom.tellOfPupil(pupil.id);
      return context.json({});
    })
    .post('/vote', async (context) => {
      const member = memberOf(context);
      const { voteId, choice } = await bodyOf(context, BallotSchema, MAX_SMALL_BODY_BYTES);
      if (!newsroom.isInRoom(member)) throw REFUSALS.noVote();
      newsroom.room.cast(member.pupil.id, voteId, choice);
      newsroom.tellOfPupil(member.pupil.id);
      newsroom.tellOfVote();
      return context.json({});
    });
}

function teacherRoutes(parts: Parts): Hono<Env> {
  const { file, works, newsroom } = parts;
  return new Hono<Env>()
    .use(async (context, next) => {
      if (!isSame(bearerOf(context), file.school.teacherKey)) throw REFUSALS.key();
      await next();
    })
    .get('/news', (context) => {
      newsroom.connectTeacher(context.req.query('work') === 'true', context.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    })
    .get('/work/:id', async (context) =>
      sendWork(context, await works.read(memberWith(file.school, context.req.param('id')))),
    )
    .post('/command', async (context) => {
      await obey(await bodyOf(context, CommandSchema, MAX_COMMAND_BYTES), parts);
      return context.json({});
    });
}

/** A refusal's body is `{ problem: { en, zh } }`. */
export function answerFailure(error: unknown): Response {
  const refusal = error instanceof RequestError ? REFUSALS.malformed('URL') : explainDisk(error);
  if (refusal instanceof Refusal) {
    const headers = { 'Cache-Control': 'no-store' };
    return Response.json({ problem: refusal.words }, { status: refusal.status, headers });
  }
  console.error(error);
  return new Response(null, { status: 500 });
}

/** Every route of the class, under `/api`. */
export function classRoutes(parts: Parts): Hono<Env> {
  const joining = new Joining(parts.file);
  return new Hono<Env>()
    .basePath('/api')
    .use(onlyOwnPages)
    .use((context, next) => {
      // Hono would answer it as a GET, and so open a stream that can say nothing.
      if (context.req.method === 'HEAD') throw REFUSALS.noRoute();
      return next();
    })
    .get('/door', (context) => context.json(joining.door()))
    .post('/join', async (context) => {
      const address = context.env.incoming.socket.remoteAddress ?? '';
      const join = await bodyOf(context, JoinSchema, MAX_SMALL_BODY_BYTES);
      return context.json(await joining.admit(join, address));
    })
    .route('/pupil', pupilRoutes(parts))
    .route('/teacher', teacherRoutes(parts))
    .notFound(() => answerFailure(REFUSALS.noRoute()))
    .onError(answerFailure);
}
