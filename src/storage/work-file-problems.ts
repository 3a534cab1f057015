import { describeSize, MAX_ENTRIES, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import type { Words } from '#common/words.ts';

const LIMIT = describeSize(MAX_WORK_FILE_BYTES);

export const WORK_FILE_PROBLEMS = {
  tooLarge: {
    en: `This is too large: a work file can be ${LIMIT} at most.`,
    zh: `内容太大了：作业文件最大 ${LIMIT}。`,
  },
  tooManyEntries: {
    en: `This holds more than ${MAX_ENTRIES} entries, which is too many for a work file.`,
    zh: `里面的条目超过了 ${MAX_ENTRIES} 条，作业文件不能有这么多。`,
  },
  empty: {
    en: 'This is empty. Save or copy the work again.',
    zh: '里面是空的。请重新保存或复制一次作业。',
  },
  archive: {
    en: 'This is an archive or a word-processor document. Take the work out of it, and load that as plain text.',
    zh: '这是压缩包或文档。请先把作业取出来，再以纯文本载入。',
  },
  foreign: {
    en: 'This is not a Tiny Game Lab work file. Look for the file that was saved on the “My work” page.',
    zh: '这不是 Tiny Game Lab 的作业文件。请找一找在“我的作业”页面保存的那个文件。',
  },
  several: {
    en: 'This holds several hand-ins, one after another. Load each one by itself.',
    zh: '这里面连着好几份作业。请分开，一份一份地载入。',
  },
  damaged: {
    en: 'This work file is damaged: part of it is cut off or has been changed. Save or copy it again, whole.',
    zh: '这份作业文件损坏了：有一部分缺失或被改动过。请重新完整地保存或复制一次。',
  },
  brokenLines: {
    en: 'Long lines in this work were broken up, as mail programs do, and spaces in the code may have been lost. Send the saved file as an attachment, or use “Copy as text” again.',
    zh: '这份作业里的长行被折断了（邮件软件常会这样），代码里的空格可能已经丢失。请把保存的文件作为附件发送，或者重新“复制成文字”。',
  },
  encoding: {
    en: 'This is not loaded yet. Notepad may have saved it as “ANSI”.',
    zh: '还没有载入。它可能被记事本存成了“ANSI”编码。',
  },
  newer: {
    en: 'A newer version of Tiny Game Lab saved this file. Keep it, and open it in that version.',
    zh: '这个文件是更新版本的 Tiny Game Lab 保存的。请留好它，用新版本打开。',
  },
} satisfies Record<string, Words>;
