/** Makes a function that runs `action` once, a little after the first of many calls. */
export function soon(action: () => void, delay = 150): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      action();
    }, delay);
  };
}
