// The server that Playwright starts: the real command, on the site under test.
import { runCommand } from '../../../cli/command.js';

await runCommand(['--port', process.env.SITE_PORT!], process.env.SITE_FOLDER ?? 'dist');
