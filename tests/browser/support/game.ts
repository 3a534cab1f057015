import type { Locator, Page } from '@playwright/test';

export const stage = (page: Page): Locator => page.locator('.game-stage');
export const gamePanel = (page: Page): Locator => page.locator('.game');

/** The game as a screen reader hears it. */
export function description(page: Page): Promise<string | null> {
  return page.locator('.game canvas[role="img"]').getAttribute('aria-label');
}

/**
 * The 3×3 grid of the blue piece in the rotation lesson, read from the canvas's own pixels, with
 * empty rows and columns trimmed: '11/01/01'.
 */
export function bluePiece(page: Page): Promise<string> {
  return page.locator('.game canvas').evaluate(readBluePiece);
}

/** Runs in the page. */
export function readBluePiece(canvas: HTMLCanvasElement): string {
  const scale = Math.min(canvas.width / 392, canvas.height / 416);
  const [left, top] = [(canvas.width - 392 * scale) / 2, (canvas.height - 416 * scale) / 2];
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const isBlue = (row: number, col: number) => {
    const [x, y] = [left + (20.5 + col * 25) * scale, top + (18 + row * 25) * scale];
    const at = (Math.round(y) * canvas.width + Math.round(x)) * 4;
    return String(data.slice(at, at + 3)) === '120,178,255';
  };
  const count = (length: number) => [...Array(length).keys()];
  const rows = count(16).filter((row) => count(11).some((col) => isBlue(row, col)));
  const cols = count(11).filter((col) => rows.some((row) => isBlue(row, col)));
  return rows.map((row) => cols.map((col) => Number(isBlue(row, col))).join('')).join('/');
}
