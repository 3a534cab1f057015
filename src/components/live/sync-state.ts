import { signal } from '@preact/signals';

export type SyncState = 'saved' | 'saving' | 'offline';

/** Whether the teacher's PC has this pupil's work. Undefined when nobody has joined a class. */
export const syncState = signal<SyncState | undefined>(undefined);
