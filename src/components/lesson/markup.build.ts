import { parseHTML } from 'linkedom';

export function textIn(html: string): string {
  return parseHTML(`<p>${html}</p>`).document.documentElement.textContent.trim();
}

/** A link cannot hold another. */
export function withoutLinks(html: string): string {
  return html.replace(/<\/?a\b[^>]*>/g, '');
}
