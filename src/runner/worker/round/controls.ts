import type { RoundInput } from '../../protocol/round.ts';

/** The keys and the pointer. A press that ends within one frame still counts for that frame. */
export class Controls {
  /** The keys that the program has asked about. */
  readonly asked = new Set<string>();
  private readonly held = new Set<string>();
  private readonly justPressed = new Set<string>();
  private point = { x: 0, y: 0, down: false };
  private justTapped = false;

  /** Says whether the input is a new press or tap. */
  take(input: RoundInput): boolean {
    if (input.type === 'release') {
      this.held.delete(input.key);
      return false;
    }
    if (input.type === 'press') {
      this.held.add(input.key);
      this.justPressed.add(input.key);
      return true;
    }
    const isTap = input.down && !this.point.down;
    this.point = input;
    this.justTapped ||= isTap;
    return isTap;
  }

  endFrame(): void {
    if (this.justPressed.size > 0) this.justPressed.clear();
    this.justTapped = false;
  }

  keyDown(key: string): boolean {
    this.asked.add(key);
    return this.held.has(key) || this.justPressed.has(key);
  }

  pointer(): { x: number; y: number; down: boolean } {
    const { x, y, down } = this.point;
    return { x, y, down: down || this.justTapped };
  }
}
