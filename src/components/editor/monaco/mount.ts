import type { EditorOptions } from '../editor.ts';
import type { Mount } from '../surface.ts';
import { startTypeService } from './types/client.ts';

/** The only way into Monaco. Loads all that it needs, so that the swap itself takes one frame. */
export async function prepareMonaco(options: EditorOptions, signal: AbortSignal): Promise<Mount> {
  // Monaco reads its menus' words as its modules load, so they have to be there first.
  if (options.language === 'zh') await import('monaco-editor/nls/lang/zh-cn');
  const { createMonacoEditor, setUpLanguage } = await import('./monaco-editor.ts');
  await setUpLanguage();
  const types = await startTypeService(options.declarations, signal);
  return (view, handover, events) => createMonacoEditor({ view, handover, events, types, options });
}
