import { whyNotInRunner } from './in-runner.js';
import type { Way } from './way.js';

/** The tests run one at a time, in an order that the seed gives. */
export const shuffle: Way = {
  whyNot: whyNotInRunner,
  apply: (value) => ({ asked: { shuffle: Number(value) } }),
};
