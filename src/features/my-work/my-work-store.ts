import { signal } from '@preact/signals';
import type { Outline } from '#components/classroom/outline.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { doubtAbout, typeName } from '#storage/owner.ts';
import { restoreWork, type Difference } from '#storage/restore.ts';
import type { Encoding } from '#storage/text-file.ts';
import {
  needsEncoding,
  parseWorkFile,
  readWorkFile,
  type WorkFileReading,
} from '#storage/work-file.ts';
import { clearWork, gatherWork, writeName, type Work } from '#storage/work.ts';

export type Opened = Extract<WorkFileReading, { ok: true }>;

/** What came of the last attempt to load. */
export type Loading =
  | { kind: 'refused'; message: string }
  | { kind: 'which-encoding'; message: string; file: File }
  | { kind: 'whose-work' | 'which-name'; opened: Opened }
  | { kind: 'loaded'; opened: Opened; differences: Difference[] };

/** The state of the “My work” page. The build renders one with no work on it. */
export class MyWorkStore {
  readonly outline: Outline;
  readonly work = signal<Work | undefined>(undefined);
  /** As typed, which may not yet be tidy. */
  readonly name = signal('');
  readonly loading = signal<Loading | undefined>(undefined);
  /** Goes up when the work is swapped, so that nothing about the old work stays on show. */
  readonly turn = signal(0);

  constructor(outline: Outline) {
    this.outline = outline;
  }

  refresh(): void {
    const work = gatherWork();
    if (work.name !== this.work.value?.name) this.name.value = work.name;
    this.work.value = work;
  }

  rename(name: string): void {
    typeName(name);
    this.refresh();
    this.name.value = name;
  }

  async loadFiles(files: File[], encoding?: Encoding): Promise<void> {
    if (files.length === 1) return this.consider(await readWorkFile(files[0], encoding), files[0]);
    this.loading.value = { kind: 'refused', message: myWorkStrings[this.outline.language].oneFile };
  }

  loadText(text: string): void {
    this.consider(parseWorkFile(text));
  }

  private consider(reading: WorkFileReading, file?: File): void {
    if (!reading.ok) {
      const message = reading.problem[this.outline.language];
      this.loading.value =
        file && needsEncoding(reading)
          ? { kind: 'which-encoding', message, file }
          : { kind: 'refused', message };
      return;
    }
    const doubt = doubtAbout(reading.work);
    if (doubt) this.loading.value = { kind: doubt, opened: reading };
    else this.load(reading);
  }

  /** The name on this PC stays, unless another is given. */
  load(opened: Opened, name?: string): void {
    if (name) writeName(name);
    this.loading.value = { kind: 'loaded', opened, differences: restoreWork(opened.work) };
    this.turn.value++;
    this.refresh();
  }

  clear(): void {
    clearWork();
    this.loading.value = undefined;
    this.turn.value++;
    this.refresh();
  }
}
