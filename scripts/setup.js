// Gets a bare clone ready to run, and does nothing where it already is.
// With --browsers it also finds or installs what the browser tests need.
// This runs before any package is installed, on Node 20.
import { ensureBrowsers } from './setup/browsers.js';
import { ensureNode } from './setup/node.js';
import { ensurePackages } from './setup/packages.js';
import { explainingFailure } from './setup/system.js';

explainingFailure(() => {
  ensurePackages();
  ensureNode();
  if (process.argv.includes('--browsers')) ensureBrowsers();
});
