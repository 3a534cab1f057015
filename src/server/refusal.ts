import { MAX_CLASSES, MAX_PUPILS, MAX_STREAMS, PIN_DIGITS } from '#common/class-limits.ts';
import { describeSize, MAX_ENTRIES, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import type { Words } from '#common/words.ts';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 507;

/** Why something was not done, in words for whoever asked. */
export class Refusal extends Error {
  readonly status: Status;
  readonly words: Words;

  constructor(status: Status, en: string, zh: string) {
    super(en);
    this.status = status;
    this.words = { en, zh };
  }
}

const { fewest, most } = PIN_DIGITS;
const WORK_LIMIT = describeSize(MAX_WORK_FILE_BYTES);

export const REFUSALS = {
  host: () =>
    new Refusal(
      403,
      'The class does not answer to this name. Use the address that the teacher shows.',
      '不能用这个名字访问课堂。请使用老师给出的地址。',
    ),
  origin: () =>
    new Refusal(403, 'Other sites may not use the class.', '其他网站不能访问这个课堂。'),
  key: () =>
    new Refusal(
      401,
      'This needs the teacher’s key. Open the teacher’s link that the command printed.',
      '这需要教师密钥。请打开命令窗口里显示的教师链接。',
    ),
  token: () => new Refusal(401, 'You are not signed in. Join again.', '你还没有登录，请重新加入。'),
  noRoute: () => new Refusal(404, 'The class has no such address.', '课堂里没有这个地址。'),
  malformed: (where: string) =>
    new Refusal(
      400,
      `The class server cannot use this request (${where}).`,
      `课堂服务器无法处理这个请求（${where}）。`,
    ),
  tooLarge: (bytes: number) =>
    new Refusal(
      413,
      `That is too much to send: the limit is ${describeSize(bytes)}.`,
      `要发送的内容太多了，上限是 ${describeSize(bytes)}。`,
    ),
  tooMuchWork: () =>
    new Refusal(
      413,
      `Your work is past the limit of ${WORK_LIMIT} or ${MAX_ENTRIES} entries. Delete a game that you no longer need.`,
      `你的作业超过了上限（${WORK_LIMIT} 或 ${MAX_ENTRIES} 项）。请删掉不再需要的游戏。`,
    ),
  behind: () =>
    new Refusal(409, 'The saved work has changed meanwhile.', '已保存的作业刚刚有了改动。'),
  noName: () => new Refusal(400, 'Type your name.', '请填写姓名。'),
  badPin: () =>
    new Refusal(
      400,
      `A PIN is ${fewest} to ${most} digits.`,
      `密码是 ${fewest} 到 ${most} 位数字。`,
    ),
  notListed: () =>
    new Refusal(
      403,
      'That name is not on the list of the class that is open. Ask your teacher.',
      '当前班级的名单里没有这个名字，请问问老师。',
    ),
  namesakes: () =>
    new Refusal(
      400,
      'Several pupils have that name. Type your number before it.',
      '有好几位同学叫这个名字，请在姓名前面加上学号。',
    ),
  wrongPin: (mayBeNamesake: boolean) =>
    new Refusal(
      403,
      `That is not the PIN for this name. Your teacher can reset it.${mayBeNamesake ? ' If someone else has your name, add a number to yours.' : ''}`,
      `密码和这个名字对不上。老师可以帮你重置。${mayBeNamesake ? '如果是和别人重名，请在名字后面加个数字。' : ''}`,
    ),
  tooManyGuesses: (minutes: number) =>
    new Refusal(
      429,
      `Too many wrong PINs. Wait ${minutes} min, or ask your teacher to reset your PIN.`,
      `密码输错的次数太多了。请等 ${minutes} 分钟，或者请老师重置密码。`,
    ),
  tooManyFromHere: (minutes: number) =>
    new Refusal(
      429,
      `There have been too many tries from this computer. Wait ${minutes} min.`,
      `这台电脑尝试的次数太多了，请等 ${minutes} 分钟。`,
    ),
  tooManyStreams: () =>
    new Refusal(
      429,
      `${MAX_STREAMS} windows are already connected. Close one.`,
      `已经有 ${MAX_STREAMS} 个窗口连着课堂了，请关掉一个。`,
    ),
  tooManyPupils: () =>
    new Refusal(
      403,
      `A class holds ${MAX_PUPILS} pupils at most.`,
      `一个班最多 ${MAX_PUPILS} 人。`,
    ),
  tooManyClasses: () =>
    new Refusal(403, `The limit is ${MAX_CLASSES} classes.`, `最多只能有 ${MAX_CLASSES} 个班。`),
  noClass: () => new Refusal(404, 'There is no such class.', '没有这个班级。'),
  noPupil: () => new Refusal(404, 'There is no such pupil.', '没有这名学生。'),
  noTask: () =>
    new Refusal(404, 'The teacher has taken this starter back.', '老师已经收回了这个任务。'),
  noVote: () => new Refusal(404, 'This vote is over.', '这次投票已经结束了。'),
};
