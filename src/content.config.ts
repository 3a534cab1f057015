import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const sentence = z.string().trim().min(1);

const lessons = defineCollection({
  loader: glob({
    base: 'src/content/lessons',
    pattern: '*/*/{en,zh}.mdx',
    // 'blocks/02-rotate/en.mdx' becomes 'blocks/rotate/en'.
    generateId: ({ entry }) => entry.replace(/\/\d\d-/, '/').replace(/\.mdx$/, ''),
  }),
  schema: z.strictObject({
    title: sentence,
    summary: sentence,
    teacher: z.strictObject({
      goal: sentence,
      minutes: z.number().int().min(5).max(40),
      mistakes: z.array(sentence).min(2),
      question: sentence,
      answer: sentence,
    }),
    recap: z.array(sentence).min(2).max(3),
  }),
});

export const collections = { lessons };
