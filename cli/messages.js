/** @typedef {{ en: string, zh: string }} Words */

export const DEFAULT_PORT = 4321;
/** In the user's home folder, so it is the same wherever the command is started. */
export const DEFAULT_FOLDER = 'tiny-game-lab-classes';
const USAGE = 'tiny-game-lab [--port N] [--lan] [--class] [--data DIR]';

/** A reason not to start that the person at the keyboard can put right. */
export class StartupError extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(words.en);
    this.words = words;
  }
}

/**
 * A terminal's locale says little about who is reading, so everything is said twice.
 * @param {Words} words
 * @returns {string}
 */
export function inBothLanguages({ en, zh }) {
  return `${en}\n${zh}`;
}

/** @param {number} taken */
const anotherPort = (taken) => `--port ${taken === 8080 ? 8081 : 8080}`;

export const MESSAGES = {
  help: {
    en: `Usage: ${USAGE}

Serves the Tiny Game Lab lessons.
  --port N    the port to use (default ${DEFAULT_PORT}; 0 picks a free one)
  --lan       let the other computers on this network in
  --class     hold a live class: pupils join, and their work is kept
  --data DIR  where to keep it (default: ${DEFAULT_FOLDER} in your home folder)
  --version   print the version`,
    zh: `用法：${USAGE}

在这台电脑上开启 Tiny Game Lab 课程网站。
  --port N    使用哪个端口（默认 ${DEFAULT_PORT}，填 0 则自动选一个空闲的）
  --lan       允许同一局域网里的其他电脑访问
  --class     开启在线课堂：学生加入后，作业会保存在这台电脑上
  --data DIR  保存在哪个文件夹（默认是用户主目录下的 ${DEFAULT_FOLDER}）
  --version   显示版本号`,
  },
  running: {
    en: 'Tiny Game Lab is running. On this computer, open:',
    zh: 'Tiny Game Lab 已启动。在这台电脑上请打开：',
  },
  onlyHere: {
    en: 'Only this computer can open it. Add --lan to let the whole room in.',
    zh: '现在只有这台电脑能访问。想让全班都能访问，请加上 --lan。',
  },
  forPupils: {
    en: 'Pupils on the same network type this address, or scan the code:',
    zh: '同一网络里的学生请输入这个地址，或者扫描二维码：',
  },
  toJoin: {
    en: 'Pupils on the same network join here. The class page can show it with a QR code.',
    zh: '同一网络里的学生从这个地址加入。班级页面可以把它和二维码一起投出来。',
  },
  otherAddresses: {
    en: 'This computer is on more than one network. If that address fails, try:',
    zh: '这台电脑连着不止一个网络。如果上面的地址打不开，请试试：',
  },
  firewall: {
    en: 'If no one can connect, let Node.js through this computer’s firewall.',
    zh: '如果大家都连不上，请在这台电脑的防火墙里允许 Node.js 通过。',
  },
  noNetwork: {
    en: 'This computer is not on a network, so pupils cannot reach it. Connect it and start again.',
    zh: '这台电脑没有连上网络，学生访问不到。请连好网线或 Wi-Fi，再重新启动本程序。',
  },
  forTeacher: {
    en: 'The teacher’s link. Keep it off the projector: whoever has it sees all the work.',
    zh: '教师链接如下。请不要投到大屏幕上：拿到它的人能看到所有作业。',
  },
  keptIn: { en: 'The classes and their work are kept in:', zh: '班级和作业保存在：' },
  noFolder: {
    en: '--data needs a folder, such as --data my-classes.',
    zh: '--data 后面要跟一个文件夹，比如 --data my-classes。',
  },
  folderWithoutClass: {
    en: '--data is the folder of a live class. Add --class.',
    zh: '--data 指定的是在线课堂的文件夹，请同时加上 --class。',
  },
  /**
   * @param {string} folder
   * @param {Words} why
   */
  badFolder: (folder, why) => ({
    en: `The class cannot start in ${folder}. ${why.en}`,
    zh: `无法在 ${folder} 开启课堂。${why.zh}`,
  }),
  stop: {
    en: 'Keep this window open. Ctrl+C stops the site.',
    zh: '请不要关闭这个窗口。按 Ctrl+C 可以停止。',
  },
  /** @param {string} argument */
  unknownArgument: (argument) => ({
    en: `Unknown option "${argument}". Usage: ${USAGE}`,
    zh: `无法识别“${argument}”。用法：${USAGE}`,
  }),
  /** @param {string} text */
  badPort: (text) => ({
    en: `--port needs a whole number from 0 to 65535, such as 8080${text && `, not "${text}"`}.`,
    zh: `--port 后面要跟一个 0 到 65535 的整数，比如 8080${text && `，不能是“${text}”`}。`,
  }),
  /** @param {number} port */
  portInUse: (port) => ({
    en: `Port ${port} is already in use, perhaps by Tiny Game Lab in another window. Close that program, or use ${anotherPort(port)}.`,
    zh: `端口 ${port} 已被占用，也许另一个窗口里已经开着 Tiny Game Lab。请关掉那个程序，或者改用 ${anotherPort(port)}。`,
  }),
  /** @param {number} port */
  portForbidden: (port) => ({
    en: `This computer does not let you use port ${port}. Try ${anotherPort(port)}.`,
    zh: `这台电脑不允许你使用端口 ${port}。请改用 ${anotherPort(port)}。`,
  }),
  /** @param {number} port */
  portBlocked: (port) => ({
    en: `Browsers refuse to open sites on port ${port}. Try ${anotherPort(port)}.`,
    zh: `浏览器会拒绝打开端口 ${port} 上的网站。请改用 ${anotherPort(port)}。`,
  }),
  /** @param {string} folder */
  notBuilt: (folder) => ({
    en: `There is no built site in ${folder}. Run "npm run build" first.`,
    zh: `${folder} 里没有构建好的网站。请先运行 npm run build。`,
  }),
};
