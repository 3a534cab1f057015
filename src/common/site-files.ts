// Files that the build writes beside the pages, and that pages link to.
export const OFFLINE_FILE = 'tiny-game-lab.html';
export const LICENCES_FILE = 'licences.txt';
export const SOURCE_FILE = 'tiny-game-lab-source.zip';
export const PROGRAM_WORKER = 'workers/program.js';
