import { meanings, type Runner } from '../runner.js';

export const unittest: Runner = {
  command: 'python -m unittest',
  explain: meanings({}),
  filter: () => undefined,
};
