import { signal } from '@preact/signals';
import type { VNode } from 'preact';

/** What a live class adds to the bar under the slides. */
export const slideTools = signal<VNode | undefined>(undefined);
