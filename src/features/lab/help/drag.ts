// A press that wanders less than this many pixels is still a tap.
const TAP_SLACK = 6;

interface DragEvents {
  /** The dragged row has reached the place of the row at `index`. */
  onReach(index: number): void;
  onDrop(): void;
}

/** The place in the list for a row whose middle is at `y`. */
function placeAt(row: HTMLElement, y: number): number {
  const others = [...(row.parentElement?.children ?? [])].filter((other) => other !== row);
  return others.filter((other) => {
    const { top, height } = other.getBoundingClientRect();
    return top + height / 2 < y;
  }).length;
}

/** Follows the pointer that pressed `row` until it lets go. Returns a way to stop sooner. */
export function followDrag(row: HTMLElement, press: PointerEvent, events: DragEvents): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  let y = press.clientY;
  let frame = 0;

  // Every frame and not every move, so that a pointer held at the edge keeps the list scrolling.
  function follow(): void {
    events.onReach(placeAt(row, y));
    // A row dragged away from an edge must not scroll the list out from under the pointer.
    const headsForEdge = y < innerHeight / 2 ? y < press.clientY : y > press.clientY;
    if (headsForEdge) row.scrollIntoView({ block: 'nearest' });
    frame = requestAnimationFrame(follow);
  }

  function stop(): void {
    listeners.abort();
    cancelAnimationFrame(frame);
  }

  function onMove({ pointerId, clientY }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    y = clientY;
    if (!frame && Math.abs(y - press.clientY) > TAP_SLACK) follow();
  }

  function onRelease({ pointerId }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    stop();
    if (!frame) return;
    // A quick flick ends between two frames.
    events.onReach(placeAt(row, y));
    events.onDrop();
  }

  // On the window: a row loses its hold on the pointer when it moves in the list.
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onRelease, { signal });
  addEventListener('pointercancel', onRelease, { signal });
  return stop;
}
