import { currentAddress, hrefTo } from '#browser/address.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { exerciseQuery } from '#common/exercise-id.ts';
import { readLessonData } from '#components/lesson/lesson-data.ts';
import { readPartId } from '#components/lesson/part-ids.ts';
import type { Place } from '#storage/live/requests.ts';

/** This page, without its language: each pupil keeps their own. */
export function pathHere(): string {
  return currentAddress().path.replace(/^\w+\//, '');
}

/** This page, with the open exercise, and the part that the slide shows. */
export function placeHere(): Place {
  const opening = document.querySelector('.lesson [data-lab]') ? readLessonData().opening : '';
  const exercise = new URLSearchParams(currentAddress().query).get('exercise') ?? opening;
  const part = document.querySelector('.part[data-on-slide]')?.id ?? '';
  const { kind, slug } = readPartId(part);
  return { path: pathHere(), exercise: kind === 'lab' ? slug : exercise, fragment: part };
}

export function hrefOf({ path, exercise, fragment }: Place): string {
  return hrefTo(`${pageLanguage()}/${path}`, {
    query: exercise && exerciseQuery(exercise),
    fragment,
  });
}
