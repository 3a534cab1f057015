/** Offers the reader a file. Text is saved as UTF-8. Gives the name that it is offered under. */
export function download(fileName: string, content: BlobPart, mimeType: string): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: mimeType }));
  // Windows allows none of these in a name.
  link.download = fileName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
  link.click();
  // The browser may first ask where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
