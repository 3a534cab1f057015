import { hostname, networkInterfaces } from 'node:os';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import * as v from 'valibot';
import { parseJson } from '#storage/entry.ts';
import { REFUSALS } from './refusal.ts';

export interface Env {
  Bindings: HttpBindings;
}

let ownNames = new Set<string>();

/** A name that another site has pointed at this PC is not one of these. */
function isOwnName(name: string): boolean {
  if (ownNames.has(name)) return true;
  // The PC may have been given a new address since they were listed.
  const addresses = Object.values(networkInterfaces()).flatMap((each = []) => each);
  const [own, short] = [hostname().toLowerCase(), hostname().toLowerCase().split('.')[0]];
  const names = ['localhost', own, short, `${short}.local`];
  ownNames = new Set([...names, ...addresses.map(({ address }) => address)]);
  return ownNames.has(name);
}

export const onlyOwnPages: MiddlewareHandler<Env> = async (context, next) => {
  const { host = '', origin, 'sec-fetch-site': site } = context.env.incoming.headers;
  if (!isOwnName(host.toLowerCase().replace(/:\d+$/, ''))) throw REFUSALS.host();
  const isForeign =
    (origin !== undefined && origin !== `http://${host}`) ||
    site === 'cross-site' ||
    site === 'same-site';
  if (isForeign) throw REFUSALS.origin();
  context.header('Cache-Control', 'no-store');
  await next();
};

export function bearerOf({ env }: Context<Env>): string {
  return env.incoming.headers.authorization?.replace(/^Bearer /, '') ?? '';
}

export function checked<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw REFUSALS.malformed(v.getDotPath(result.issues[0])?.slice(0, 100) ?? 'JSON');
}

/** A body must state its length, so one that is too long is refused unread. */
export async function bodyOf<Output>(
  context: Context<Env>,
  schema: v.GenericSchema<unknown, Output>,
  maxBytes: number,
): Promise<Output> {
  const length = context.env.incoming.headers['content-length'];
  if (length === undefined) throw REFUSALS.malformed('Content-Length');
  if (Number(length) > maxBytes) throw REFUSALS.tooLarge(maxBytes);
  return checked(schema, parseJson(await context.req.text()));
}
