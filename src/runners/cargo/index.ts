import { meanings, type Runner } from '../runner.js';

export const cargo: Runner = {
  command: 'cargo test',
  explain: meanings({}),
  filter: () => undefined,
};
