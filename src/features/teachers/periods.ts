export const PERIOD_MINUTES = 45;

export interface Period<Lesson> {
  lessons: Lesson[];
  spareMinutes: number;
}

/** The fewest periods that keep the lessons in order, and never part one across two. */
export function planPeriods<Lesson extends { minutes: number }>(
  lessons: Lesson[],
): Period<Lesson>[] {
  const periods: Period<Lesson>[] = [];
  for (const lesson of lessons) {
    let period = periods.at(-1);
    if (!period || lesson.minutes > period.spareMinutes) {
      period = { lessons: [], spareMinutes: PERIOD_MINUTES };
      periods.push(period);
    }
    period.lessons.push(lesson);
    period.spareMinutes -= lesson.minutes;
  }
  return periods;
}
