import { arrow, label, moved, path, type Piece } from './pieces.ts';

export interface Answers {
  yes: string;
  no: string;
}

const GAP = 18;
/** From a piece to a line that goes round it. */
const CLEARANCE = 14;
/** Room beside a diamond for its answer. */
const ANSWER_WIDTH = 28;

export function inOrder(pieces: Piece[]): Piece {
  return pieces.reduce((above, below) => {
    const y = above.height + GAP;
    const joint = above.isEnd ? [] : arrow([0, above.height], [0, y]);
    return {
      shapes: [...above.shapes, ...joint, ...moved(below, 0, y)],
      left: Math.max(above.left, below.left),
      right: Math.max(above.right, below.right),
      height: y + below.height,
      isEnd: below.isEnd,
    };
  });
}

/** Yes goes down through the body, and no goes round it. */
export function skip(test: Piece, body: Piece, { yes, no }: Answers): Piece {
  const down = inOrder([test, body]);
  const [x, middle] = [
    Math.max(down.right + CLEARANCE, test.right + ANSWER_WIDTH),
    test.height / 2,
  ];
  const height = down.height + CLEARANCE;
  const shapes = [
    ...down.shapes,
    ...(body.isEnd ? [] : [path([0, down.height], [0, height])]),
    path([test.right, middle], [x, middle], [x, height], [0, height]),
    label(yes, 7, test.height + 7),
    label(no, test.right + 3, middle - 9),
  ];
  return { shapes, left: down.left, right: x, height };
}

/** Yes goes to the side and no goes down, so a chain of tests makes one column. */
export function fork(
  test: Piece,
  side: Piece,
  otherwise: Piece | undefined,
  answers: Answers,
): Piece {
  const middle = test.height / 2;
  const x = Math.max(test.right + ANSWER_WIDTH, side.left + CLEARANCE + ANSWER_WIDTH);
  const top = test.height;
  const sideBottom = top + side.height;
  // What follows a no starts below the side, which may be wider than the test leaves room for.
  const stem = {
    ...test,
    shapes: [...test.shapes, path([0, top], [0, sideBottom])],
    height: sideBottom,
  };
  const down = otherwise ? inOrder([stem, otherwise]) : stem;
  const outer = Math.max(x, down.right + CLEARANCE);
  const height = down.height + (side.isEnd ? 0 : CLEARANCE);
  const turn = sideBottom + GAP / 2;
  const rejoin = [
    path([x, sideBottom], [x, turn], [outer, turn], [outer, height], [0, height]),
    ...(down.isEnd ? [] : [path([0, down.height], [0, height])]),
  ];
  const shapes = [
    ...down.shapes,
    ...arrow([test.right, middle], [x, middle], [x, top]),
    ...moved(side, x, top),
    ...(side.isEnd ? [] : rejoin),
    label(answers.yes, test.right + 3, middle - 9),
    label(answers.no, 7, test.height + 7),
  ];
  const right = Math.max(x + side.right, side.isEnd ? down.right : outer);
  return { shapes, left: down.left, right, height, isEnd: side.isEnd && down.isEnd };
}

/** The body leads back to the test, by the left. */
export function loop(test: Piece, body: Piece, answers: Answers): Piece {
  const last = { ...body, height: body.height + CLEARANCE / 2, isEnd: true };
  const round = skip(test, last, answers);
  const [x, bottom] = [-round.left - CLEARANCE, test.height + GAP + body.height];
  const turn = bottom + CLEARANCE / 2 + 2;
  const back = arrow(
    [0, bottom],
    [0, turn],
    [x, turn],
    [x, test.height / 2],
    [-test.left, test.height / 2],
  );
  return { ...round, shapes: [...round.shapes, ...back], left: -x };
}
