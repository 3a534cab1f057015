import type { Language } from '#common/words.ts';

/** Data as the text of a JSON script element. No '<' survives, so nothing can close the element. */
export function dataScript(data: unknown): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** Reads what the build put in an element's own JSON script. */
export function readData<Data>(element: Element): Data {
  const script = element.querySelector(':scope > script[type="application/json"]');
  return JSON.parse(script?.textContent ?? 'null') as Data;
}

export function pageLanguage(): Language {
  return document.documentElement.lang.startsWith('zh') ? 'zh' : 'en';
}
