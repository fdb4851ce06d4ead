import { realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { anyJoin, filesOf, meanings, oneOf, type Runner } from '../runner.js';

export const node: Runner = {
  command: 'node --test',
  takesConditions: true,
  timeOut: /test timed out after \d+ms/,
  hasNodePreload: true,
  explain: meanings({ 1: 'a test failed, or a file did not load', 9: 'a flag is wrong' }),
  // Node ignores the flags that follow a file.
  filter: (tests) => [
    `--test-name-pattern=${oneOf(tests.map(({ selector, title }) => anyJoin((selector ?? title).trim())))}`,
    ...filesOf(tests),
  ],
  // The plug-in names a test after a file other than its own if a shared file defines it.
  async attach({ directory, cwd }) {
    await writeFile(path.join(directory, 'working-directory'), await realpath(cwd));
    return {};
  },
  shards: { by: 'by-file', flag: /--test-shard\b/ },
};
