import { seen, type Check } from '#authoring/program.ts';
import { batOf, NO_BAT } from '../../../shared/brick-game.ts';

const SIDES = [
  { key: 'ArrowLeft', back: 'ArrowRight', arrow: '←', en: 'left', zh: '左', way: -1 },
  { key: 'ArrowRight', back: 'ArrowLeft', arrow: '→', en: 'right', zh: '右', way: 1 },
];

export const checks: Check[] = [
  {
    about: { en: 'The bat is drawn at `batX`', zh: '挡板画在 `batX`' },
    play: (start) => (batOf(start({ set: { batX: 130 } })) ? undefined : NO_BAT),
  },
  ...SIDES.map(({ key, back, arrow, en, zh, way }): Check => ({
    about: {
      en: `${arrow} moves it ${en}, as far as the edge`,
      zh: `按 ${arrow} 向${zh}移动，到边就停`,
    },
    play(start) {
      const returning = start({ set: { batX: 200 } });
      returning.hold(key);
      returning.wait(240);
      returning.letGo(key);
      const atEdge = returning.number('batX');
      returning.hold(back);
      returning.wait(10);
      const game = start({ set: { batX: 200 } });
      game.hold(key);
      game.wait(240);
      const bat = batOf(game);
      if (!bat) return NO_BAT;
      const gap = way < 0 ? bat.x : 480 - bat.x - bat.width;
      if ((bat.x - 200) * way <= 0)
        return seen(
          'does-not-move',
          `Holding ${arrow} does not move the bat ${en}.`,
          `按住 ${arrow}，挡板没有向${zh}移动。`,
        );
      if (gap < -15)
        return seen(
          'leaves-stage',
          `The bat goes ${-gap} past the ${en} edge. \`batX\` is its left end, and it is ${bat.width} wide.`,
          `挡板从${zh}边多走出去了 ${-gap}。\`batX\` 是它的左端，它的宽是 ${bat.width}。`,
        );
      if (gap > 15)
        return seen(
          'stops-short',
          `The bat stops ${gap} short of the ${en} edge.`,
          `挡板离${zh}边还差 ${gap} 就停了。`,
        );
      if ((returning.number('batX') - atEdge) * way < 0) return undefined;
      return seen(
        'cannot-return',
        `Once at the ${en} edge, the bat does not come back with the other key.`,
        `挡板到了${zh}边以后，按另一个方向键回不来。`,
      );
    },
  })),
];
