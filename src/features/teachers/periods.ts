export const PERIOD_MINUTES = 45;
/** Kept free in every period, for starting up and for saving. */
export const SETTLING_MINUTES = 5;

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
      period = { lessons: [], spareMinutes: PERIOD_MINUTES - SETTLING_MINUTES };
      periods.push(period);
    }
    period.lessons.push(lesson);
    period.spareMinutes -= lesson.minutes;
  }
  return periods;
}
