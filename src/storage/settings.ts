import { readText, writeText } from './store.ts';

/** Settings belong to the PC: they stay for the next pupil, and do not travel in a work file. */
export type SettingName = 'theme' | 'language' | 'sound' | 'clearings';

export const SETTING_KEY = 'setting:';

export function readSetting(name: SettingName): string | undefined {
  return readText(SETTING_KEY + name);
}

export function writeSetting(name: SettingName, value: string): void {
  writeText(SETTING_KEY + name, value);
}
