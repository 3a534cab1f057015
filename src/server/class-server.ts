// The build bundles this for the command, which loads it only when it is given --class.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import type { Words } from '#common/words.ts';
import { explainDisk } from './disk.ts';
import { dress } from './dress.ts';
import { Folder } from './folder.ts';
import { Newsroom } from './newsroom.ts';
import { answerFailure, classRoutes } from './routes.ts';
import { SchoolFile } from './school-file.ts';
import { openClassOf } from './school.ts';
import { WorkFiles } from './work-files.ts';

interface Options {
  folder: string;
  /** This PC's addresses on the room's network. */
  addresses(): string[];
  print(words: Words): void;
}

export interface ClassServer {
  teacherKey: string;
  /** Answers a request whose path starts with `/api/`. */
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  dress(page: string, joinPage: string): string;
  close(): void;
}

/** If the folder cannot be used, it throws an error whose `words` say why. */
export async function openClassServer(options: Options): Promise<ClassServer> {
  // On a PC with much memory, V8 would let hundreds of megabytes of garbage gather between sweeps.
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--semi-space-growth-factor=1');
  let folder: Folder | undefined;
  try {
    folder = await Folder.open(options.folder, options.print);
    const file = await SchoolFile.open(folder);
    const newsroom = new Newsroom(file, folder, options.addresses);
    const routes = classRoutes({ file, newsroom, works: new WorkFiles(folder) });
    return {
      teacherKey: file.school.teacherKey,
      answer: getRequestListener(routes.fetch, { errorHandler: answerFailure }),
      dress: (page, joinPage) => dress(page, joinPage, openClassOf(file.school).answersClosed),
      close: () => folder?.close(),
    };
  } catch (error) {
    folder?.close();
    throw explainDisk(error);
  }
}
