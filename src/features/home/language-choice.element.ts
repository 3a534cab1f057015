import { hrefTo } from '#browser/address.ts';
import { defineElement } from '#browser/define-element.ts';
import { LANGUAGES } from '#common/words.ts';
import { readSetting } from '#storage/settings.ts';

/** Leads to the language last chosen here, or else to the first that the browser asks for. */
defineElement('tgl-language-choice', () => {
  const wanted = [readSetting('language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  const language = wanted.find((code) => LANGUAGES.some((ours) => ours === code)) ?? 'en';
  // Replacing keeps this page out of the history, so Back does not bounce off it.
  location.replace(hrefTo(`${language}/`));
});
