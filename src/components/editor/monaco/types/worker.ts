import type { Question } from './client.ts';
import { createTypeService, type TypeService } from './service.ts';

let current: { declarations: string; service: TypeService } | undefined;

self.onmessage = ({ data: { id, topic, code, offset, declarations } }: MessageEvent<Question>) => {
  if (current?.declarations !== declarations) {
    current = { declarations, service: createTypeService(declarations) };
  }
  let answer: unknown;
  try {
    answer = current.service[topic](code, offset);
  } catch (error) {
    console.warn(`TypeScript gave no ${topic} for this code.`, error);
  }
  self.postMessage({ id, answer });
};
