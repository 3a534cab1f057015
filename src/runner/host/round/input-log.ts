import type { LoggedInput, RoundInput } from '../../protocol/round.ts';

/** Every input of a round, and the frame on show. Played again, they reach any frame. */
export class InputLog {
  position = 0;
  /** The last frame that has been played. */
  end = 0;
  private inputs: LoggedInput[] = [];

  /** The input is for the first frame not yet played. */
  add(input: RoundInput): void {
    const at = this.end + 1;
    const [earlier, last] = [this.inputs.at(-2), this.inputs.at(-1)];
    const isMove = (logged?: LoggedInput): boolean =>
      logged?.at === at &&
      logged.input.type === 'point' &&
      input.type === 'point' &&
      logged.input.down === input.down;
    // A frame needs only the place where the pointer was pressed, and where it ended.
    if (isMove(earlier) && isMove(last)) this.inputs.pop();
    this.inputs.push({ at, input });
  }

  /** Those of the frames after `after`, up to and with `to`. */
  between(after: number, to: number): LoggedInput[] {
    let first = this.inputs.length;
    while (first > 0 && this.inputs[first - 1].at > after) first--;
    return this.inputs.slice(first).filter(({ at }) => at <= to);
  }

  moveTo(position: number): void {
    this.position = position;
    this.end = Math.max(this.end, position);
  }

  /** Forgets all that came after the frame on show, and lets go of whatever was held there. */
  startNewFuture(): void {
    this.inputs = this.between(-1, this.position);
    this.end = this.position;
    const releases = new Map<string, RoundInput>();
    for (const { input } of this.inputs) {
      if (input.type === 'point') releases.set('pointer', { ...input, down: false });
      else if (input.type === 'press') releases.set(input.key, { ...input, type: 'release' });
      else releases.delete(input.key);
    }
    for (const release of releases.values()) this.add(release);
  }
}
