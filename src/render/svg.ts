import type { Colour } from '#common/palette.ts';
import { say, type Language } from '#common/words.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import { escapeMarkup } from './escape.ts';

type Attributes = Record<string, string | number | undefined | false>;

const ANCHORS = { left: 'start', center: undefined, right: 'end' };

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Named colours are CSS variables, so one picture serves both themes. */
function cssColour(colour: Colour | undefined): string | undefined {
  return colour && (/[#(]/.test(colour) ? colour : `var(--${colour})`);
}

function element(tag: string, attributes: Attributes, content = ''): string {
  let written = '';
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    written += ` ${name}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`;
  }
  return content || tag === 'svg' ? `<${tag}${written}>${content}</${tag}>` : `<${tag}${written}/>`;
}

function shapeToSvg(shape: Shape, language: Language): string {
  const paint: Attributes = {
    fill: cssColour(shape.fill ?? (shape.kind === 'text' ? 'ink' : undefined)),
    stroke: cssColour(shape.stroke),
    'stroke-width': shape.stroke && shape.lineWidth,
    'stroke-dasharray': shape.dash,
    opacity: shape.opacity,
  };
  if (shape.kind === 'line') {
    const points = shape.points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
    return element(shape.closed ? 'polygon' : 'polyline', { points, ...paint });
  }
  const { x, y } = shape;
  if (shape.kind === 'circle') {
    return element('circle', { cx: x, cy: y, r: Math.max(0, shape.radius), ...paint });
  }
  if (shape.kind === 'rect') {
    const [width, height] = [Math.max(0, shape.width), Math.max(0, shape.height)];
    const transform = !!shape.angle && `rotate(${shape.angle} ${x + width / 2} ${y + height / 2})`;
    const rx = !!shape.radius && Math.max(0, Math.min(shape.radius, width / 2, height / 2));
    return element('rect', { x, y, width, height, rx, transform, ...paint });
  }
  const font: Attributes = {
    'font-size': shape.size,
    'font-weight': shape.bold && 700,
    'text-anchor': ANCHORS[shape.align ?? 'center'],
    class: shape.mono && 'mono',
  };
  // Baselines are placed by hand, as on the canvas, because fonts disagree about their middle.
  const content = escapeMarkup(say(shape.text, language));
  return element('text', { x, y: y + shape.size * 0.35, ...font, ...paint }, content);
}

/** A picture as SVG markup. Without a description it is hidden from screen readers. */
export function paintSvg(picture: Picture, language: Language, description?: string): string {
  return element(
    'svg',
    {
      class: 'picture',
      viewBox: `0 0 ${rounded(picture.width)} ${rounded(picture.height)}`,
      width: picture.width,
      height: picture.height,
      fill: 'none',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      'text-anchor': 'middle',
      ...(description ? { role: 'img', 'aria-label': description } : { 'aria-hidden': 'true' }),
    },
    picture.shapes.map((shape) => shapeToSvg(shape, language)).join(''),
  );
}
