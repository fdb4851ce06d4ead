import { realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { SelectedTest } from '../protocol.js';
import { anyJoin, filesOf, meanings, oneOf, USUAL_CONDITIONS, type Runner } from '../runner.js';
import { isByFile, lastPart, neighboursOf, plainPattern, titlesOf } from '../typed.js';
import { resumes } from './rerun-state.js';

/** Node reads a file's name as a glob, and has no escape that every version takes. */
function plainFilesOf(tests: SelectedTest[]): string[] {
  const files = filesOf(tests);
  return files.some((file) => /[*?[{]|[!+@]\(/.test(file)) ? [] : files;
}

export const node: Runner = {
  command: 'node --test',
  conditions: [...USUAL_CONDITIONS, 'delays'],
  timeOut: /test timed out after \d+ms/,
  hasNodePreload: true,
  explain: meanings({ 1: 'a test failed, or a file did not load', 9: 'a flag is wrong' }),
  // Node ignores the flags that follow a file.
  filter: (tests) => [
    `--test-name-pattern=${oneOf(tests.map(({ selector, title }) => anyJoin((selector ?? title).trim())))}`,
    ...plainFilesOf(tests),
  ],
  typed(wish) {
    const files = plainFilesOf(wish.tests);
    if (files.length === 0) return undefined;
    if (isByFile(wish)) return files;
    const texts = wish.tests.map(({ selector, title }) => lastPart((selector ?? title).trim()));
    const others = titlesOf(neighboursOf(wish)).flatMap((one) => [one, one.replaceAll(' > ', ' ')]);
    const plain = plainPattern(texts, others);
    // Node reads a pattern between slashes as a literal with flags.
    return plain && !plain.startsWith('/') ? [`--test-name-pattern=${plain}`, ...files] : undefined;
  },
  leavesOut: {
    none: /^--(?:test|experimental-test-coverage)$/,
    one: /^--test-(?:name-pattern|shard|coverage-\w+|rerun-failures)$/,
  },
  // The plug-in names a test after a file other than its own if a shared file defines it.
  async attach({ directory, cwd, isRepeat, selection }) {
    await writeFile(path.join(directory, 'working-directory'), await realpath(cwd));
    if (isRepeat || selection) await writeFile(path.join(directory, 'node-repeats'), '');
    return {};
  },
  resumes,
  shards: { by: 'by-file', flag: /--test-shard\b/ },
};
