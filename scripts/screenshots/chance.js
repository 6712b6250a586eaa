import { seededRandom } from '../random-play.js';

/** One sequence for the whole of a training run, so that a run can be repeated. */
export const random = seededRandom(1);

export const between = (least, most) => least + random() * (most - least);
export const sometimes = (share) => random() < share;
export const oneOf = (items) => items[Math.floor(random() * items.length)];
