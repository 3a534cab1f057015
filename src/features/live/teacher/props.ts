import type { Language } from '#common/words.ts';
import type { TeacherLine } from '#components/live/teacher-line.ts';

export interface TeacherProps {
  line: TeacherLine;
  language: Language;
}

export interface DialogProps extends TeacherProps {
  onClose(): void;
}
