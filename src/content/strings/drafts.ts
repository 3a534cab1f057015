import { defineStrings } from './define-strings.ts';

export const draftStrings = defineStrings({
  en: {
    history: 'History',
    share: 'Share',
    close: 'Close',
    trouble: {
      denied: 'This browser does not let the site keep your work. Save a file before you leave.',
      full: 'This browser has no room left for your work. Save a file before you leave.',
    },
    saveFile: 'Save a file',
    otherTab: 'This lesson changed in another tab. You now see the newer code.',
    setAside:
      'The saved work for this lesson is damaged, or comes from a newer version. It has been set aside and is kept in “My work”.',
    typedEarly: 'You began typing before your saved draft had loaded. That draft is in History.',
    noSuchExercise:
      'The address names an exercise that this lesson does not have, so the lesson has opened as usual.',
    whichCode: 'Code in the editor',
    sharedCode: 'Shared code',
    answerOf: (name: string) => `${name}’s answer`,
    myDraft: 'My draft',
    visiting: 'It runs only when you press Run. Your own draft and progress stay as they are.',
    visitEdited: 'Your changes to it are kept in History. They do not count as your progress.',
    adopt: 'Make it my draft',
    adopted: 'This is now your draft. The one you had before is in History.',
  },
  zh: {
    history: '历史',
    share: '分享',
    close: '关闭',
    trouble: {
      denied: '这个浏览器不让网站保存你的作业。离开之前，请先存成文件。',
      full: '浏览器的存储空间满了，作业存不进去。离开之前，请先存成文件。',
    },
    saveFile: '存成文件',
    otherTab: '这一课在另一个标签页里改过了，现在显示的是较新的代码。',
    setAside:
      '这一课保存的内容已损坏，或者来自更新的版本。它被单独留了下来，可以在“我的作业”里找到。',
    typedEarly: '你开始输入时，上次的草稿还没载入。那份草稿在“历史”里。',
    noSuchExercise: '这一课没有网址里指定的那道练习，所以按平常的样子打开了。',
    whichCode: '编辑器里的代码',
    sharedCode: '分享的代码',
    answerOf: (name: string) => `${name}的答案`,
    myDraft: '我的草稿',
    visiting: '按“运行”它才会运行。你自己的草稿和进度都不会变。',
    visitEdited: '你对它的修改留在“历史”里，不算作你的进度。',
    adopt: '用作我的草稿',
    adopted: '它现在是你的草稿了。原来那份在“历史”里。',
  },
});
