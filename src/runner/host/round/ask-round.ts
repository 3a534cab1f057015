import * as v from 'valibot';
import { WorkerLost, type Connection } from '../../protocol/messages.ts';
import { roundReplySchema } from '../../protocol/round-schema.ts';
import type { RoundReply, RoundRequest } from '../../protocol/round.ts';

/** Code from links runs in the worker, so a reply that makes no sense ends it. */
export async function askRound(worker: Connection, request: RoundRequest): Promise<RoundReply> {
  const reply = v.safeParse(roundReplySchema, await worker.ask('round', request));
  if (reply.success && (reply.output.kind !== 'played' || reply.output.at <= request.to)) {
    return reply.output;
  }
  worker.close();
  throw new WorkerLost('The worker sent a bad reply.', true);
}
