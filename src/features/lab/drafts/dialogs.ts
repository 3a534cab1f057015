// Gathered so that they load as one file, and only when asked for.
export { HistoryDialog } from './HistoryDialog.tsx';
export { ShareDialog } from './ShareDialog.tsx';
