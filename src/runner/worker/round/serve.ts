import type { Service } from '../../protocol/messages.ts';
import { listen } from '../listen.ts';
import { createRoundService } from './round-service.ts';

// With any of these, a replay would not end where the live play did.
const UNREPEATABLE = ['Promise', 'crypto', 'addEventListener', 'OffscreenCanvas'];

/** Starts a worker that plays whole programs. A lesson's also checks them. */
export function serveRounds(checking: Partial<Service> = {}): void {
  listen({ ...createRoundService(), ...checking }, { removed: UNREPEATABLE });
}
