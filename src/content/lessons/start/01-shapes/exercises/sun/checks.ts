import { seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [
  {
    about: { en: 'The sun has a radius from 50 to 299', zh: '太阳的半径在 50 到 299 之间' },
    play(start) {
      const [sun] = start()
        .shapes('circle')
        .sort((a, b) => b.width - a.width);
      if (!sun)
        return seen(
          'no-sun',
          'There is no circle on the stage. Reset brings the first code back.',
          '舞台上没有圆了。点“重置”可以恢复原来的代码。',
        );
      const radius = sun.width / 2;
      if (radius >= 300)
        return seen(
          'huge',
          `The sun’s radius is ${radius}, so it covers the whole stage! Try a smaller number, such as 80.`,
          `太阳的半径是 ${radius}，把整个舞台都盖住了！换个小一点的数，比如 80。`,
        );
      if (radius >= 50) return undefined;
      if (radius === 20 && (sun.centre.x !== 240 || sun.centre.y !== 180))
        return seen(
          'moved',
          'The sun has moved, and is no bigger. The first two numbers say where it is. The third is its radius.',
          '太阳挪了地方，可是没有变大。前两个数管位置，第三个数才是半径。',
        );
      return seen(
        'small',
        `That is your program’s picture! The sun’s radius is ${radius}. Change the third number to 50 or more, and press Run again.`,
        `这就是你的程序画出来的！太阳的半径现在是 ${radius}。把第三个数改成 50 或更大，再点“运行”。`,
      );
    },
  },
];
