import { loadAsset } from '#browser/assets.ts';
import { copyText } from '#browser/clipboard.ts';
import { download } from '#browser/download.ts';
import { workerPath } from '#common/exercise-id.ts';
import { checkCode } from '#runner/host/check-code.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { Task } from '#runner/protocol/program.ts';
import { readText, writeText } from '#storage/store.ts';

/** A real exercise, to try the checks on. */
export interface Sample {
  id: string;
  task: Task;
  starter: string;
  solution: string;
}

const NOTE = 'Tiny Game Lab';
const SOUND_WAIT_MS = 2000;

async function onSandbox(sample: Sample, source: string): ReturnType<typeof checkCode> {
  const sandbox = createSandbox(loadAsset(workerPath(sample)));
  try {
    return await checkCode(sandbox, source, sample.task);
  } finally {
    sandbox.dispose();
  }
}

/** Each one does the thing itself, and says whether it worked. A throw means that it did not. */
export const PROBES = {
  async code(sample: Sample): Promise<boolean> {
    const right = await onSandbox(sample, sample.solution);
    const wrong = await onSandbox(sample, sample.starter);
    return right.status === 'passed' && wrong.status === 'failed';
  },

  async endless(sample: Sample): Promise<boolean> {
    const { verdict } = await onSandbox(sample, `function ${sample.task.name}() { for (;;) {} }`);
    return verdict?.report.fault?.kind === 'endless-loop';
  },

  canvas(): boolean {
    const context = document.createElement('canvas').getContext('2d');
    context?.fillRect(0, 0, 1, 1);
    return (context?.getImageData(0, 0, 1, 1).data[3] ?? 0) > 0;
  },

  storage(): boolean {
    const kept = writeText('self-check', NOTE) && readText('self-check') === NOTE;
    writeText('self-check', undefined);
    return kept;
  },

  async files(): Promise<boolean> {
    return (await new File([NOTE], 'self-check.txt').text()) === NOTE;
  },

  // A browser allows the rest only after a click.
  clipboard: (): Promise<boolean> => copyText(NOTE),

  async sound(): Promise<boolean> {
    const context = new AudioContext();
    void context.resume();
    const tone = new OscillatorNode(context, { frequency: 660 });
    tone.connect(new GainNode(context, { gain: 0.1 })).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + 0.2);
    const played = await new Promise<boolean>((resolve) => {
      tone.onended = () => resolve(true);
      setTimeout(() => resolve(false), SOUND_WAIT_MS);
    });
    void context.close();
    return played;
  },

  popup(): boolean {
    const opened = window.open('', '', 'popup,width=200,height=100');
    opened?.close();
    return opened !== null;
  },

  async fullScreen(): Promise<boolean> {
    if (document.fullscreenElement) return true;
    await document.documentElement.requestFullscreen();
    await document.exitFullscreen();
    return true;
  },

  /** No page is told whether a download arrived, so only the teacher can say. */
  download(): undefined {
    download('tiny-game-lab-test.txt', NOTE, 'text/plain');
  },
};

export type ProbeName = keyof typeof PROBES;
