import { render, type VNode } from 'preact';
import { onLeave } from './define-element.ts';

/**
 * Replaces the markup that the build rendered from the same view, until the element leaves.
 * Hydrating would keep the build's attributes, which know nothing of this reader's saved work.
 */
export function mountView(view: VNode, host: Element, signal: AbortSignal): void {
  host.replaceChildren();
  render(view, host);
  onLeave(signal, () => render(null, host));
}
