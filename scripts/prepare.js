// npm runs this after it installs the checkout's packages, and also whenever it turns the checkout
// into a package. Only a package needs the built site.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { undoLinkToTemporaryClone } from './setup/global-install.js';
import { ensureNode } from './setup/node.js';
import { explainingFailure, npm, ROOT } from './setup/system.js';

const { npm_command: command, INIT_CWD: typedIn = ROOT } = process.env;
const isPacking = command === 'pack' || command === 'publish';
// An install from a git URL skips `prepack`. It shows as an npm that was started somewhere else.
const isDependency = !(realpathSync(typedIn) + sep).startsWith(ROOT + sep);

explainingFailure(() => {
  if (isPacking || isDependency) npm('run', 'build');
  else ensureNode();
  if (isDependency) undoLinkToTemporaryClone();
});
