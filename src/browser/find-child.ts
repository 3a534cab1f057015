/** The child that an element's markup promises. */
export function findChild<Found extends Element = HTMLElement>(
  root: Element,
  selector: string,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`<${root.localName}> has no ${selector}`);
  return found;
}
