import { currentAddress, hrefTo } from '#browser/address.ts';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { readData } from '#browser/page-data.ts';
import { nearestPage } from './nearest-page.ts';

defineElement('tgl-suggestion', (element) => {
  const titles = readData<Record<string, string>>(element);
  const address = currentAddress();
  const page = nearestPage(address.path, Object.keys(titles));
  if (!page) return;
  const link = findChild<HTMLAnchorElement>(element, 'a');
  link.href = hrefTo(`${element.dataset.language}/${page}/`, address);
  link.textContent = titles[page];
  element.hidden = false;
});
