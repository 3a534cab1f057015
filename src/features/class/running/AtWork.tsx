import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '#components/code/console.css';
import '#components/code/problem.css';
import '#components/example/example.css';
import { Example } from '#components/example/example.ts';
import { Output } from '#components/example/Output.tsx';
import type { RunningProps } from '../Running.tsx';
import { RuleAtWork } from './RuleAtWork.tsx';

function ProgramAtWork({ code, language }: RunningProps): JSX.Element {
  const [example] = useState(() => new Example({ code, helpers: {} }));
  useEffect(() => {
    void example.run(code);
    return () => example.game.dispose();
  }, []);
  return <Output example={example} language={language} />;
}

export function AtWork(props: RunningProps): JSX.Element {
  const { exercise } = props;
  return (
    <div class="class-running">
      {exercise && !exercise.task.isProgram ? (
        <RuleAtWork {...props} exercise={exercise} />
      ) : (
        <ProgramAtWork {...props} />
      )}
    </div>
  );
}
