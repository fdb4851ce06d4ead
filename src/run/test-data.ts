import path from 'node:path';
import { isForTests, isProse, isSource } from '../gate/test-files.js';
import type { Base } from '../workspace/git/base.js';
import { Repository } from '../workspace/git/repository.js';

const MOST_FILES = 200;

const GREP = ['grep', '--no-line-number', '--no-column', '--no-color'];

/** Those of these files that a test's line with `import` or `require` seems to name. */
export async function importedByTests(root: string, files: string[]): Promise<string[]> {
  const stemOf = (file: string) => path.posix.parse(file).name;
  if (files.length === 0 || files.length > MOST_FILES) return files;
  const repository = await Repository.open(root);
  const stems = files.flatMap((file) => ['-e', stemOf(file)]);
  const found = await repository.text([...GREP, '-IFwz', ...stems]).catch(() => '');
  const imports = found
    .split('\n')
    .map((line) => line.split('\0'))
    .filter(([user = '', line = '']) => isForTests(user) && /\b(?:import|require|from)/.test(line));
  return files.filter((file) =>
    imports.some(([user, line]) => user !== file && line?.includes(stemOf(file))),
  );
}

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
  const found = await repository.text([...GREP, '-IFoz', ...names]).catch(() => '');
  const uses = found.split('\n').map((line) => line.split('\0'));
  return files.filter((file) => {
    const users = uses.flatMap(([user = '', name]) =>
      name === path.posix.basename(file) && !isProse(user) && user !== file ? user : [],
    );
    return users.length > 0 && users.every(isForTests);
  });
}
