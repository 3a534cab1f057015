/**
 * Defines a custom element from one set-up function. Its signal aborts when the element leaves the
 * page, which removes the listeners that were given it; other cleaning up goes in `onLeave`.
 */
export function defineElement(
  name: string,
  setUp: (element: HTMLElement, signal: AbortSignal) => void,
): void {
  customElements.define(
    name,
    class extends HTMLElement {
      private life: AbortController | undefined;

      connectedCallback(): void {
        this.life = new AbortController();
        setUp(this, this.life.signal);
      }

      disconnectedCallback(): void {
        this.life?.abort();
      }
    },
  );
}

export function onLeave(signal: AbortSignal, cleanUp: () => void): void {
  signal.addEventListener('abort', cleanUp, { once: true });
}
