import { arrow, rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

/** One branch of an `if`. `holds` is left out when its test is never reached. */
export interface Branch {
  test: string;
  then: string;
  holds?: boolean;
}

const BRANCH_HEIGHT = 36;

/** Tests down the left, each ticked or crossed, and on the right what each one leads to. */
export function drawBranches(branches: Branch[], corner: Point, width: number): Shape[] {
  return branches.flatMap(({ test, then, holds }, index) => {
    const box = { x: corner.x, y: corner.y + index * BRANCH_HEIGHT, width, height: 30 };
    const y = box.y + box.height / 2;
    const code = { size: 14, mono: true, fill: holds === undefined ? 'muted' : 'ink' } as const;
    const frame = holds
      ? ({ fill: 'green-soft', stroke: 'green-deep', lineWidth: 2 } as const)
      : ({ fill: 'card', stroke: 'line', dash: holds === undefined ? 4 : undefined } as const);
    const shapes: Shape[] = [
      rect(box, { ...frame, radius: 8 }),
      text(test, { x: box.x + 30, y }, { ...code, align: 'left' }),
      text(then, { x: box.x + width - 10, y }, { ...code, align: 'right', bold: holds }),
    ];
    if (holds === undefined) return shapes;
    const sign = { size: 16, bold: true, fill: holds ? 'green-text' : 'red-text' } as const;
    shapes.push(text(holds ? '✓' : '✗', { x: box.x + 15, y }, sign));
    const end = box.x + width - 20 - then.length * 8.5;
    const shaft = [end - 18, end].map((x) => ({ x, y }));
    return holds ? [...shapes, ...arrow(shaft, 'green-text', 2)] : shapes;
  });
}
