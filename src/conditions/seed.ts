import { whyNotInRunner } from './in-runner.js';
import type { Way } from './way.js';

/** Fixes the language's default random generator, and the order of Python's sets. */
export const seed: Way = {
  whyNot: whyNotInRunner,
  apply: (value, { env }) => ({
    // Python reads it before any plug-in is loaded. A value of the project's own stays.
    env: /^\d+$/.test(env.PYTHONHASHSEED ?? '') ? {} : { PYTHONHASHSEED: value },
    asked: { seed: Number(value) },
  }),
};
