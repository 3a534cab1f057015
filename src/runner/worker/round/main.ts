// The worker that plays whole programs.
import { listen } from '../listen.ts';
import { createRoundService } from './round-service.ts';

// With any of these, a replay would not end where the live play did.
const UNREPEATABLE = ['Promise', 'crypto', 'addEventListener', 'OffscreenCanvas'];

listen(createRoundService(), { removed: UNREPEATABLE });
