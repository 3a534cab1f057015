/** Runs the jobs that share a key one after another. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(job);
    const settled: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.last.get(key) === settled && this.last.delete(key));
    this.last.set(key, settled);
    return result;
  }
}
