import { loadAsset } from '#browser/assets.ts';
import type { Language } from '#common/words.ts';
import { studioFilesPath, type StudioFiles } from './studio-files.ts';

export async function loadFiles(language: Language): Promise<StudioFiles> {
  return JSON.parse(await loadAsset(studioFilesPath(language))) as StudioFiles;
}
