import { copyFile } from 'node:fs/promises';
import * as v from 'valibot';
import { parseJson } from '#storage/entry.ts';
import { readIfThere } from './disk.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';
import { newSchool, SCHOOL_FORMAT, SchoolSchema, type School } from './school.ts';
import { Turns } from './turns.ts';

const [MAIN, SPARE] = ['classes.json', 'classes.spare.json'];
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(SCHOOL_FORMAT.version)) });

function schoolIn(text: string | undefined): School | undefined {
  const data = parseJson(text ?? '');
  if (v.is(Newer, data)) {
    throw new Refusal(
      507,
      'A newer version of Tiny Game Lab has used the class folder. Start that version.',
      '这个班级文件夹被更新版本的 Tiny Game Lab 用过，请启动那个版本。',
    );
  }
  const reading = v.safeParse(SchoolSchema, data);
  return reading.success ? reading.output : undefined;
}

async function readSchool(folder: Folder): Promise<School> {
  const main = readIfThere(folder.path(MAIN));
  const school = schoolIn(main);
  if (school) return school;
  const spare = readIfThere(folder.path(SPARE));
  if (main === undefined && spare === undefined) return newSchool();
  const rescued = schoolIn(spare);
  if (!rescued) {
    throw new Refusal(
      507,
      `Neither ${MAIN} nor ${SPARE} in the class folder can be read. Nothing was changed. Put back a copy of either, or choose another folder with --data.`,
      `班级文件夹里的 ${MAIN} 和 ${SPARE} 都读不出来，没有改动任何文件。请放回其中一个的备份，或者用 --data 换一个文件夹。`,
    );
  }
  if (main !== undefined) {
    await copyFile(folder.path(MAIN), folder.path(`classes.damaged-${Date.now()}.json`));
  }
  folder.tell({
    en: `${MAIN} was damaged or missing, so its spare copy is now in use.`,
    zh: `${MAIN} 已损坏或丢失，现已改用它的备用副本。`,
  });
  return rescued;
}

/** The school, which changes only once the change is on disk. */
export class SchoolFile {
  school: School;
  onChange = (): void => undefined;
  private readonly folder: Folder;
  private readonly turns = new Turns();

  private constructor(folder: Folder, school: School) {
    this.folder = folder;
    this.school = school;
  }

  static async open(folder: Folder): Promise<SchoolFile> {
    const file = new SchoolFile(folder, await readSchool(folder));
    await file.change(() => undefined);
    return file;
  }

  /** `edit` is handed a copy to alter. If it throws, nothing changes. */
  change<Result>(edit: (school: School) => Result): Promise<Result> {
    return this.turns.take(MAIN, async () => {
      const school = structuredClone(this.school);
      const result = edit(school);
      const text = `${JSON.stringify(school, undefined, 1)}\n`;
      for (const name of [SPARE, MAIN]) await this.folder.write(this.folder.path(name), text);
      this.school = school;
      this.onChange();
      return result;
    });
  }
}
