// Drawn here because old PCs have no glyphs for most symbols.
const PATHS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5v14l10-7zM19 5v14',
  restart: 'M4 4v6h6M4.6 10a8 8 0 1 1-.1 4.5',
  sound: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12',
  muted: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16.5 9.5l5 5M21.5 9.5l-5 5',
  check: 'M4.5 12.5l5 5L19.5 6.5',
  cross: 'M6 6l12 12M18 6L6 18',
  dash: 'M7 12h10',
  alert: 'M12 4.5v9M12 19v.1',
  keyboard: 'M2.5 6.5h19v11h-19zM7 10.5v.1M12 10.5v.1M17 10.5v.1M8 14.2h8',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  next: 'M4 12h15M13 5.5l6.5 6.5-6.5 6.5',
  previous: 'M20 12H5M11 5.5L4.5 12l6.5 6.5',
  bulb: 'M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z',
  slides: 'M3 4.5h18v11.5H3zM12 16v4M8 20.5h8',
  blank: 'M3 5h18v14H3zM3 19L21 5',
  notes: 'M5 3.5h14v17H5zM9 8.5h6M9 12.5h6M9 16.5h3',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  print: 'M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 14h10v6.5H7z',
  download: 'M12 3.5v12M6.5 10.5L12 16l5.5-5.5M4.5 20.5h15',
};

export type IconName = keyof typeof PATHS;

export function iconPath(name: IconName): string {
  return PATHS[name];
}
