import { circle, line } from '../../engine/draw.ts';
import type { Shape } from '../../engine/scene.ts';
import type { Point } from '../../engine/types.ts';
import type { Chart } from '../coordinates/chart.ts';
import type { Plan } from '../match/plan.ts';
import { drawBadge, inside } from './planes.ts';

function pathOf(player: number, plan: Plan, chart: Chart): Point[] {
  const positions = [plan.from, ...plan.legs.map((leg) => leg.to)];
  return positions.map((position) => chart.locate({ player, plane: plan.plane, position }));
}

/** The way that a move would go, as a dotted line with a ring at its end. */
function drawRoute(player: number, plan: Plan, chart: Chart): Shape[] {
  const path = pathOf(player, plan, chart);
  return [
    line(path, { stroke: 'card', lineWidth: 5, opacity: 0.7 }),
    line(path, { stroke: 'ink', lineWidth: 2, dash: 4 }),
    circle(path[path.length - 1], 11, { stroke: 'ink', lineWidth: 3 }),
  ];
}

/** The legal moves: marks to go under the planes, and their key numbers to go over them. */
export function drawChoices(
  player: number,
  plans: Plan[],
  selected: Plan,
  chart: Chart,
): { under: Shape[]; over: Shape[] } {
  const under = drawRoute(player, selected, chart);
  const over: Shape[] = [];
  // The selected plane comes last, so that its number is on top in a stack.
  for (const plan of [...plans.filter((other) => other !== selected), selected]) {
    const path = pathOf(player, plan, chart);
    const lineWidth = plan === selected ? 3.5 : 1.5;
    under.push(
      circle(path[path.length - 1], 11, { stroke: 'ink', lineWidth: 1.5, dash: 3 }),
      circle(path[0], 16, { fill: 'card', stroke: 'ink', lineWidth }),
    );
    over.push(...drawBadge(String(plan.plane + 1), inside(path[0], 13, -13)));
  }
  return { under, over };
}
