import type { Label, Words } from '#common/words.ts';
import { gridBox, SIDE } from '#games/blocks/draw.ts';
import type { BlocksState } from '#games/blocks/game.ts';
import { drawCard } from '#games/blocks/side-panel.ts';
import { pieceLayout } from '#games/blocks/view.ts';
import { drawGrid } from '#games/engine/draw-grid.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Game } from '#games/engine/game.ts';
import type { Shape } from '#games/engine/scene.ts';

/** The free part of the strip beside the well, under the preview. */
const NOTES = { ...SIDE, y: 122 };

/** A game with more drawn over it, for as long as it is being played. */
export function withOverlay<State extends BlocksState, Rules>(
  game: Game<State, Rules>,
  overlay: (state: State, rules: Rules) => Shape[],
): Game<State, Rules> {
  return {
    ...game,
    view(state, rules) {
      const scene = game.view(state, rules);
      if (state.phase !== 'playing') return scene;
      return { ...scene, shapes: [...scene.shapes, ...overlay(state, rules)] };
    },
  };
}

/** The edge of the falling piece's grid, 0s and all. */
export function drawPieceFrame(state: BlocksState): Shape {
  const size = state.piece.grid.length;
  const box = gridBox(pieceLayout(state), size, size);
  return rect(box, { stroke: 'muted', lineWidth: 1.5, dash: 4, radius: 5 });
}

/** The falling piece as the program sees it. */
export function drawPieceNumbers(state: BlocksState): Shape[] {
  const { grid, hue } = state.piece;
  const layout = { x: NOTES.x + 3, y: NOTES.y + 32, size: (NOTES.width - 6) / grid.length };
  return [
    ...drawCard({ ...NOTES, height: 126 }, { en: 'Its grid', zh: '它的网格' }),
    ...drawGrid(grid, layout, hue),
    drawPieceFrame(state),
  ];
}

export function rowCount(rows: number): Words {
  return { en: rows === 1 ? '1 row' : `${rows} rows`, zh: `${rows} 行` };
}

function shortened(value: number | boolean): string {
  if (typeof value === 'boolean') return String(value);
  return Math.abs(value) > 9999 ? '…' : String(Math.round(value * 10) / 10);
}

/** A card of names and values. */
export function drawReadout(heading: Label, lines: [Label, number | boolean][]): Shape[] {
  const card = { ...NOTES, height: 38 + lines.length * 26 };
  const entries = lines.flatMap(([name, value], index) => {
    const y = card.y + 46 + index * 26;
    return [
      text(name, { x: card.x + 8, y }, { size: 14, align: 'left' }),
      text(
        shortened(value),
        { x: card.x + card.width - 8, y },
        { size: 14, align: 'right', bold: true, mono: true },
      ),
    ];
  });
  return [...drawCard(card, heading), ...entries];
}
