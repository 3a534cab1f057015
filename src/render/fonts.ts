const CHINESE = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC'";

// These come first, because a Chinese font would set ’ a whole character wide.
const LATIN = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'Noto Sans', 'Nimbus Sans'";

/** System fonts only. Pages, canvases and SVG pictures all use these two stacks. */
export const FONTS = {
  sans: `ui-rounded, ${LATIN}, ${CHINESE}, sans-serif`,
  mono: `ui-monospace, Consolas, Menlo, 'DejaVu Sans Mono', 'Liberation Mono', ${CHINESE}, monospace`,
};
