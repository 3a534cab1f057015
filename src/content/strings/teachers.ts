import { defineStrings } from './define-strings.ts';

export const teacherStrings = defineStrings({
  en: {
    description:
      'Made for a room with old PCs, a projector and no internet. No installing, and no accounts.',
    ways: 'Get the site into the room',
    file: {
      title: 'Copy one file',
      text: 'Every lesson, game and slide in a single file. Put it on a USB stick or a shared drive, and double-click it. It needs no network and no installing.',
      link: 'Download the offline edition',
      here: 'You are using that file now. Copy it to the other PCs as it is.',
    },
    lan: {
      title: 'Let one PC serve the room',
      text: 'On one PC that has Node.js and Tiny Game Lab installed, run:',
      after:
        'It prints an address and a QR code for pupils to open. From the source folder, use `npm start -- --lan`. On Windows, type it in Command Prompt: PowerShell blocks it by default.',
    },
    live: {
      title: 'Hold a live class',
      text: 'Pupils join by name and PIN, and their work follows them to any PC. You see who is stuck, and can hold a vote. Run:',
      after: 'It prints your own link to the class page. The work is kept in a folder on that PC.',
    },
    host: {
      title: 'Put it on the school’s server',
      text: 'The site is plain files, with no database. Run `npm run build` in the source folder, and copy `dist/` to any web server. Plain http is enough.',
    },
    selfCheck: 'Will it work on this PC?',
    selfCheckLead:
      'Open this page on a pupil’s PC, the way the class will. Five things are tried at once; the browser allows the others only after a click.',
    tryIt: 'Try',
    outcomes: {
      untried: 'Not tried yet.',
      trying: 'Trying…',
      works: 'Works.',
      fails: 'Does not work. ',
      look: 'Look in your downloads. ',
    },
    probes: {
      canvas: {
        what: 'Drawing the games',
        otherwise: 'Use Chrome 109, Firefox 115 or anything newer.',
      },
      storage: {
        what: 'Keeping work in this browser',
        otherwise: 'Pupils must save a file on “My work” before they close the page.',
      },
      files: {
        what: 'Reading saved work',
        otherwise: 'Pupils can paste their work as text on “My work”.',
      },
      code: {
        what: 'Running and checking code',
        otherwise: 'Lessons can be read, but not run. Try another browser, or the offline edition.',
      },
      endless: {
        what: 'Stopping an endless loop',
        otherwise: 'Try another browser, or the offline edition.',
      },
      download: {
        what: 'Saving a file',
        otherwise: 'If tiny-game-lab-test.txt is not there, pupils can hand in by copying text.',
      },
      clipboard: {
        what: 'Copying text',
        otherwise: 'Pupils can select the text and press Ctrl+C.',
      },
      sound: { what: 'Playing sound', otherwise: 'The games can all be played in silence.' },
      popup: {
        what: 'Opening the presenter window',
        otherwise: 'Allow pop-ups for this page. The slides work without it.',
      },
      fullScreen: { what: 'Filling the screen', otherwise: 'Press F11 instead.' },
    },
    inClass: 'In class',
    present: {
      title: 'Project it',
      text: 'Press Present on any lesson. The game, the figures and the code stay live, a clicker turns the slides, and a second window holds your notes.',
      link: 'Try the slides',
    },
    print: {
      title: 'Print it',
      text: 'At the foot of each lesson you can print an A4 worksheet with room to write, or your own copy with the answers.',
      link: 'Try a worksheet',
    },
    handIn: {
      title: 'Collect the work',
      text: 'Each pupil saves one file with their name on it. Loading it next week brings everything back, even on a PC that was wiped.',
    },
    mark: {
      title: 'See who is stuck',
      text: 'Drop in the whole class’s files. Every answer is checked again, and you see the most common mistakes. Give marks, and export them for Excel.',
    },
    plans: (minutes: number) => `Plans for ${minutes}-minute periods`,
    plansLead: (settling: number) =>
      `Beginners start with First Steps. After it, the four courses go in any order. Each period keeps ${settling} minutes for starting and saving. The times are estimates: spend spare minutes on the challenges, and skip those in a full period.`,
    size: (lessons: number, periods: number) => `${lessons} lessons in ${periods} periods`,
    period: (number: number) => `Period ${number}`,
    spare: (minutes: number) => `${minutes} minutes to spare`,
    slidesOf: (title: string) => `Slides: ${title}`,
  },
  zh: {
    description: '旧电脑、一台投影仪、没有外网，这样的机房也能上课。不用装软件，也不用注册账号。',
    ways: '把网站带进机房',
    file: {
      title: '拷一个文件',
      text: '所有课程、游戏和幻灯片都在一个文件里。放进 U 盘或共享文件夹，双击就能用，不用联网，也不用安装。',
      link: '下载离线版',
      here: '你现在打开的就是这个文件，直接把它拷到别的电脑上即可。',
    },
    lan: {
      title: '一台电脑带全班',
      text: '找一台装有 Node.js 和 Tiny Game Lab 的电脑，运行：',
      after:
        '屏幕上会显示网址和二维码，让学生打开就行。在源码文件夹里则运行 `npm start -- --lan`。Windows 上请用“命令提示符”，PowerShell 默认会拦下这条命令。',
    },
    live: {
      title: '开启在线课堂',
      text: '学生用姓名和密码加入，换到哪台电脑都能接着做。你能看到谁卡住了，还能发起投票。运行：',
      after: '屏幕上会显示教师专用的班级页面链接。作业会存进这台电脑上的一个文件夹。',
    },
    host: {
      title: '放到学校的服务器上',
      text: '整个网站都是静态文件，不需要数据库。在源码文件夹里运行 `npm run build`，再把 `dist/` 拷到任意网站服务器上，普通的 http 就够用。',
    },
    selfCheck: '这台电脑能用吗？',
    selfCheckLead:
      '请在学生机上，用上课时的方式打开本页。前五项会自动检测；其余几项，浏览器要求点一下才能试。',
    tryIt: '试一试',
    outcomes: {
      untried: '还没试。',
      trying: '正在检测……',
      works: '可以用。',
      fails: '不能用。',
      look: '请看一下下载文件夹。',
    },
    probes: {
      canvas: {
        what: '显示游戏画面',
        otherwise: '请换用 Chrome 109、Firefox 115 或更新的浏览器。',
      },
      storage: {
        what: '在浏览器里保存作业',
        otherwise: '关闭页面之前，学生必须把作业存成文件。',
      },
      files: { what: '读取作业文件', otherwise: '学生可以把作业以文字形式粘贴进来。' },
      code: {
        what: '运行并检查代码',
        otherwise: '课文能看，但代码不能运行。请换个浏览器，或改用离线版。',
      },
      endless: { what: '拦住死循环', otherwise: '请换个浏览器，或改用离线版。' },
      download: {
        what: '保存文件',
        otherwise: '如果没有 tiny-game-lab-test.txt，学生可以改用复制文字的方式交作业。',
      },
      clipboard: { what: '复制文字', otherwise: '学生可以选中文字，再按 Ctrl+C。' },
      sound: { what: '播放声音', otherwise: '没有声音，游戏也都能玩。' },
      popup: { what: '打开演讲者窗口', otherwise: '请允许本页弹出窗口。不开它也能放幻灯片。' },
      fullScreen: { what: '全屏显示', otherwise: '请改按 F11。' },
    },
    inClass: '上课时',
    present: {
      title: '投影讲课',
      text: '在任意一课点“演示”。游戏、插图和代码都能现场操作，可以用翻页笔翻页，备注显示在另一个窗口里。',
      link: '看看幻灯片',
    },
    print: {
      title: '打印学案',
      text: '每课末尾都能打印 A4 学案：学生版留有书写的空白，教师版带答案。',
      link: '看看学案',
    },
    handIn: {
      title: '收作业',
      text: '每个学生保存一个带姓名的文件。就算电脑重启后被还原，下周载入这个文件也能接着做。',
    },
    mark: {
      title: '看谁卡住了',
      text: '把全班的文件一起拖进来。每份答案都会重新检查，还会列出最常见的错误。成绩可以导出到 Excel。',
    },
    plans: (minutes: number) => `课时安排（每课时 ${minutes} 分钟）`,
    plansLead: (settling: number) =>
      `零基础的班级先上“入门”，之后四门课的顺序可以任选。每课时都留出 ${settling} 分钟，用来开机和保存作业。用时是估计值：有机动时间就做挑战题，排满的课时可以跳过。`,
    size: (lessons: number, periods: number) => `${lessons} 课，共 ${periods} 课时`,
    period: (number: number) => `第 ${number} 课时`,
    spare: (minutes: number) => `机动 ${minutes} 分钟`,
    slidesOf: (title: string) => `幻灯片：${title}`,
  },
});
