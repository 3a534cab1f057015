import { signal } from '@preact/signals';
import { clear, createStore, entries, get, set, type UseStore } from 'idb-keyval';

/**
 * Keeps what the class page holds through a reload. A class's files would not fit in localStorage.
 * If the browser refuses, the page works on from memory, and `hasFailed` says so.
 */
export class Cupboard {
  readonly hasFailed = signal(false);
  private readonly name: string;
  private store: UseStore | undefined;

  constructor(name: 'class-files' | 'class-verdicts') {
    this.name = `tgl:${name}`;
  }

  read(key: string): Promise<unknown> {
    return this.attempt((store) => get(key, store));
  }

  /** In the order of their keys. */
  async readAll(): Promise<[key: string, value: unknown][]> {
    return (await this.attempt((store) => entries<string>(store))) ?? [];
  }

  write(key: string, value: unknown): Promise<void> {
    return this.attempt((store) => set(key, value, store));
  }

  empty(): Promise<void> {
    return this.attempt(clear);
  }

  private async attempt<Result>(
    action: (store: UseStore) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await action((this.store ??= createStore(this.name, 'entries')));
    } catch {
      this.hasFailed.value = true;
      return undefined;
    }
  }
}
