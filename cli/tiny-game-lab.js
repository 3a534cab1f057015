#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.js';
import { inBothLanguages, StartupError } from './messages.js';

try {
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  console.log((await runCommand(process.argv.slice(2), site)).output);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(inBothLanguages(error.words));
  process.exitCode = 1;
}
