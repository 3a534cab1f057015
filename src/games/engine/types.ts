/** Rows of numbers. Read one with grid[row][col]; row 0 is the top. */
export type Grid = number[][];

/** A place in a grid. Both count from 0. */
export type Cell = { row: number; col: number };

/** A place on the screen: x grows to the right, y grows downwards. */
export type Point = { x: number; y: number };

export type Direction = 'up' | 'down' | 'left' | 'right';
