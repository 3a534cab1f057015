/** The join page holds, in this template, what every page needs in a live class. */
const TEMPLATE = /<template data-live-parts>(.*?)<\/template>/s;

/** Makes a built page a live one. The static site is never touched, so it asks for nothing new. */
export function dress(page: string, joinPage: string, answersClosed: boolean): string {
  const parts = TEMPLATE.exec(joinPage)?.[1] ?? '';
  if (!page.includes('<tgl-header')) return page;
  return page
    .replace('<html', `<html data-live${answersClosed ? ' data-closed' : ''}`)
    .replace('</head>', () => `${parts}</head>`);
}
