// What each model is taught, and under which rules. The rules take turns.
import { rulesOf, STANDARD } from '../../src/rules/rules.js';
import { quickLesson, shortLesson } from './lessons.js';

const withCells = (variant, ...counts) => counts.map((cells) => rulesOf(variant, cells));

export const COURSES = {
  quick: { units: 4, rules: [STANDARD], searches: 60_000, lesson: quickLesson },
  short: { units: 16, rules: [STANDARD], searches: 40_000, lesson: shortLesson, width: 200, rivals: 20 },
  bakers: {
    units: 4,
    rules: withCells('bakers', 3, 4, 4, 5),
    searches: 8000,
    lesson: shortLesson,
    width: 24,
  },
  kings: {
    units: 4,
    rules: [rulesOf('eight-off'), rulesOf('seahaven')],
    searches: 8000,
    lesson: shortLesson,
    width: 24,
  },
};
