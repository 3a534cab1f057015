import { join } from 'node:path';
import type { Words } from '#common/words.ts';
import { explainDisk, makeFolder, readIfThere, writeWhole } from './disk.ts';
import { lockFolder, type Lock } from './lock.ts';
import { Refusal } from './refusal.ts';

const MOST_NOTICES = 20;

/** The folder that the classes are kept in, and what has gone wrong with it. */
export class Folder {
  onTrouble = (): void => undefined;
  private readonly root: string;
  private readonly lock: Lock;
  private readonly print: (words: Words) => void;
  private notices: Words[] = [];
  /** Why a file could not be read or written, by its path, until it has been written. */
  private readonly failures = new Map<string, Words>();

  private constructor(root: string, print: (words: Words) => void) {
    this.root = root;
    this.print = print;
    this.lock = lockFolder(root);
  }

  static async open(root: string, print: (words: Words) => void): Promise<Folder> {
    await makeFolder(root);
    return new Folder(root, print);
  }

  get troubles(): Words[] {
    const failures = new Map([...this.failures.values()].map((words) => [words.en, words]));
    return [...failures.values(), ...this.notices];
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  tell(notice: Words): void {
    this.notices = [notice, ...this.notices].slice(0, MOST_NOTICES);
    this.print(notice);
    this.onTrouble();
  }

  read(path: string): string | undefined {
    try {
      return readIfThere(path);
    } catch (error) {
      throw this.noteFailure(path, error);
    }
  }

  async write(path: string, text: string): Promise<void> {
    try {
      this.lock.check();
      await writeWhole(path, text);
    } catch (error) {
      throw this.noteFailure(path, error);
    }
    if (this.failures.delete(path)) this.onTrouble();
  }

  close(): void {
    this.lock.release();
  }

  /** Gives the error to throw. */
  private noteFailure(path: string, error: unknown): unknown {
    const refusal = explainDisk(error);
    if (!(refusal instanceof Refusal)) return refusal;
    const { words } = refusal;
    const isNew = !this.troubles.some(({ en }) => en === words.en);
    this.failures.set(path, words);
    if (isNew) {
      this.print(words);
      this.onTrouble();
    }
    return refusal;
  }
}
