import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Box } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import type { Drawing, KitShape } from '#kit/drawing.ts';
import { boxOf } from '#kit/shape-box.ts';
import { shapeUnder } from '#render/stage/hit.ts';
import { fontOf, paintDrawing } from '#render/stage/paint.ts';
import type { ProgramGame } from './program-game.ts';

interface Props {
  game: ProgramGame;
  ruler: Signal<Point | undefined>;
  clicked: Signal<Point | undefined>;
  onPick(shape: KitShape | undefined): void;
}

function measure(text: string, size: number): number {
  const pen = document.createElement('canvas').getContext('2d');
  return pen ? Object.assign(pen, { font: fontOf(size) }).measureText(text).width : 0;
}

function placed({ x, y, width = 0, height = 0 }: Point & Partial<Box>, stage: Drawing): string {
  const [across, down] = [100 / stage.width, 100 / stage.height];
  return `--x: ${x * across}%; --y: ${y * down}%; --width: ${width * across}%; --height: ${height * down}%`;
}

function Trail({ drawing }: { drawing: Drawing }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    paintDrawing(canvas, drawing, true);
  }, [drawing]);
  return <canvas ref={ref} class="stage-trail" />;
}

function Picked({
  drawing,
  at,
  onPick,
}: { drawing: Drawing; at: Point } & Pick<Props, 'onPick'>): JSX.Element | null {
  const shape = useMemo(() => shapeUnder(drawing, at, measure), [drawing, at]);
  useLayoutEffect(() => {
    onPick(shape);
    return () => onPick(undefined);
  }, [shape]);
  return shape ? <i class="stage-picked" style={placed(boxOf(shape, measure), drawing)} /> : null;
}

function Ruler({ drawing, at }: { drawing: Drawing; at: Point }): JSX.Element {
  return (
    <div class="stage-ruler" style={placed(at, drawing)}>
      <b
        data-leftward={at.x > drawing.width / 2 || undefined}
        data-upward={at.y > drawing.height / 2 || undefined}
        translate={false}
      >
        x {at.x}, y {at.y}
      </b>
    </div>
  );
}

/** What lies over a paused stage: the trail, the shape that was clicked, and the ruler. */
export function Overlay({ game, ruler, clicked, onPick }: Props): JSX.Element | null {
  const { mode, status } = game.driver;
  if (mode.value === 'playing' && !status.value.resting) return null;
  const drawing = game.frame.value?.drawing;
  if (!drawing) return null;
  return (
    <>
      {game.trail.value && <Trail drawing={game.trail.value} />}
      {clicked.value && <Picked drawing={drawing} at={clicked.value} onPick={onPick} />}
      {ruler.value && <Ruler drawing={drawing} at={ruler.value} />}
    </>
  );
}
