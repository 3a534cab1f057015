import { onLeave } from './define-element.ts';

/** Tells `onChange` whether the element is on screen: soon after the call, then at each change. */
export function watchSight(
  element: Element,
  onChange: (inSight: boolean) => void,
  signal: AbortSignal,
): void {
  const sight = new IntersectionObserver((entries) => {
    onChange(entries.at(-1)?.isIntersecting ?? false);
  });
  sight.observe(element);
  onLeave(signal, () => sight.disconnect());
}
