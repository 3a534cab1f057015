/** Tiles along one side of the board. */
export const SIZE = 3;
