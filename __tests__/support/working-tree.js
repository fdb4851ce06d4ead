// A developer's checkout of a small shop, whose tests run under `node --test`.
import { headAndIndex, picture, sh } from '../workspace/scene.js';
import { cli, until } from './entries.js';
import { folder, git, read, repository, write } from './files.js';

export const price = (value) => ({ 'price.js': `exports.price = ${value};\n` });
export const testOf = (title, body) =>
  `const assert = require('node:assert');\nrequire('node:test').test('${title}', async () => { ${body} });\n`;
export const expecting = (value) => ({
  'price.test.js': testOf('costs', `assert.equal(require('./price.js').price, ${value});`),
});
export const shop = (files) => repository({ ...price(90), ...expecting(90), ...files });

export const AUTO = ['--test-runner', 'auto'];
export const TESTS = ['--', 'node', '--test'];

/** The result of the command line, with what it printed. */
export async function resultOf(cwd, args, options) {
  const run = await cli(['--json', ...args], { cwd, ...options });
  return { ...JSON.parse(run.stdout), code: run.code, stderr: run.stderr };
}

/** `wait` is a line for a script. `meanwhile` does `work` while the first run to reach it waits. */
export function holding(work) {
  const signs = folder();
  return {
    wait: `touch ${signs}/there; until [ -e ${signs}/go ]; do sleep 0.02; done`,
    async meanwhile(child) {
      await until(() => read(signs, 'there') !== undefined);
      try {
        await work(child);
      } finally {
        write(signs, { go: '' });
      }
    },
  };
}

/** All that must be the same after a gate as before it. */
export function stateOf(cwd) {
  return {
    files: picture(cwd),
    git: [...headAndIndex(cwd), git(cwd, 'stash', 'list', '--format=%H')],
  };
}

/** A stash, and staged, unstaged and untracked work of each kind. It breaks the price. */
export function messyShop(files) {
  const cwd = shop({
    ...{ 'both.txt': 'base\n', 'gone/deep/a.txt': 'base\n', 'unstaged-gone.txt': 'base\n' },
    ...{ 'to-folder': 'base\n', 'to-file/a.txt': 'base\n', 'uncached.txt': 'base\n' },
    '.gitattributes': '*.txt text=auto\n',
    ...files,
  });
  sh(cwd, 'echo stashed >> both.txt');
  git(cwd, 'stash');
  sh(
    cwd,
    String.raw`echo staged > both.txt; echo staged > added.txt; git add .; git rm -qr gone
    printf 'mixed\r\nends\n' >> both.txt; echo more >> added.txt; rm unstaged-gone.txt
    git rm -q --cached uncached.txt; echo mine >> uncached.txt; echo later > intended.txt; git add -N intended.txt
    rm -r to-folder to-file; mkdir to-folder; echo mine | tee to-folder/a.txt to-file
    mkdir -m 700 new new/deep; echo secret > new/deep/key; chmod 600 new/deep/key
    ln -s both.txt link; echo mine > $'odd \n"name'; printf '\0\1\2' > bytes; chmod 751 bytes
    echo 'exports.price = 99;' > price.js`,
  );
  return cwd;
}
