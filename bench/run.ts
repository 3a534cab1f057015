import { cpus, loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { createSiteServer } from '../cli/server.js';
import { findBrowser } from '../scripts/setup/browsers.js';
import { CHROMIUM_FLAGS } from '../tests/browser/support/chromium.ts';
import { classTable } from './class-table.ts';
import { endurance } from './endurance.ts';
import { firstVerdict } from './first-verdict.ts';
import { frames } from './frames.ts';
import { liveClass } from './live-class.ts';
import { buildPeer, PEER } from './peer.ts';
import { powerCuts } from './power-cuts.ts';
import { shapes } from './shapes.ts';
import { showWhere } from './show-where.ts';
import { listen } from './slow-line.ts';
import { studio } from './studio.ts';
import { rotateExercise } from './tools.ts';
import { warmRun } from './warm-run.ts';

const MEASURES = {
  'first-verdict': firstVerdict,
  'warm-run': warmRun,
  frames,
  endurance,
  'class-table': classTable,
  'live-class': liveClass,
  'power-cuts': powerCuts,
  'show-where': showWhere,
  studio,
  shapes,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(
    `There is no measure called "${unknown}". Choose from: ${Object.keys(MEASURES).join(', ')}.`,
  );
  process.exit(2);
}

const site = await listen(createSiteServer('dist'));
const peer = await listen(createSiteServer(await buildPeer(rotateExercise().solution)));
const browser = await chromium.launch({
  executablePath: findBrowser('chromium'),
  args: CHROMIUM_FLAGS,
});
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}; peer: ${PEER}`);

for (const [name, measure] of Object.entries(MEASURES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name} (load average ${loadavg()[0].toFixed(1)})`);
  for (const line of await measure({ browser, site, peer })) console.log(`  ${line}`);
}
await browser.close();
