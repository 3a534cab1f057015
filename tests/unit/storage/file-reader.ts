import { vi } from 'vitest';

/** Node has none. What the real one does with a byte-order mark is tried in my-work.spec.ts. */
export function stubFileReader(): void {
  vi.stubGlobal(
    'FileReader',
    class {
      result = '';
      onload?: () => void;
      async readAsText(file: File, encoding: string) {
        this.result = new TextDecoder(encoding).decode(await file.arrayBuffer());
        this.onload?.();
      }
    },
  );
}
