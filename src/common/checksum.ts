export const CHECKSUM_LENGTH = 8;

/** FNV-1a, in hex. It shows that a text has changed, but anyone can forge it. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}
