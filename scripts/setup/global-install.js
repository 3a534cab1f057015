import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { IS_WINDOWS, ROOT } from './system.js';

/**
 * During `npm install -g <git URL>`, npm links the package's folder to its own temporary clone,
 * unpacks through that link and then deletes the clone. This puts a real folder back in time.
 */
export function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !ROOT.includes(['_cacache', 'tmp', 'git-clone'].join(sep))) return;
  const installed = join(prefix, IS_WINDOWS ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== ROOT) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
