export const LINK_MARK = 'share';

/** Tells a shared link from a heading's anchor, without loading what unpacks it. */
export function isSharedLink(fragment: string): boolean {
  return new RegExp(`^${LINK_MARK}(=|%3D|$)`, 'i').test(fragment);
}
