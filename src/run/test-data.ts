import path from 'node:path';
import { isForTests, isProse, isSource } from '../gate/test-files.js';
import type { Base } from '../workspace/git/base.js';
import { Repository } from '../workspace/git/repository.js';

const MOST_FILES = 200;

/** A golden file may have any name and lie anywhere, but only tests say its name. */
export async function testDataIn({ root, changes, dependencies }: Base): Promise<string[]> {
  const isData = (file: string) =>
    !isSource(file) && !isProse(file) && !isForTests(file) && !dependencies.includes(file);
  const files = changes
    .flatMap(({ path: file, kind }) => (kind === 'modified' && isData(file) ? file : []))
    .slice(0, MOST_FILES);
  if (files.length === 0) return [];
  const names = files.flatMap((file) => ['-e', path.posix.basename(file)]);
  const repository = await Repository.open(root);
  // Git fails if it finds nothing.
  const found = await repository
    .text(['grep', '-IFoz', '--no-line-number', '--no-column', '--no-color', ...names])
    .catch(() => '');
  const uses = found.split('\n').map((line) => line.split('\0'));
  return files.filter((file) => {
    const users = uses.flatMap(([user = '', name]) =>
      name === path.posix.basename(file) && !isProse(user) && user !== file ? user : [],
    );
    return users.length > 0 && users.every(isForTests);
  });
}
