import { meanings, type Runner } from '../runner.js';

export const minitest: Runner = {
  command: 'bundle exec rake test',
  explain: meanings({}),
  filter: () => undefined,
};
