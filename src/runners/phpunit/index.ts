import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { literal, meanings, oneOf, type Runner } from '../runner.js';
import { plainPattern } from '../typed.js';

export const phpunit: Runner = {
  command: 'vendor/bin/phpunit',
  timeOut: /Execution aborted after \d|test was aborted after \d/,
  explain: meanings({
    1: 'an assertion failed',
    2: 'a test threw an exception',
    255: 'PHP had a fatal error',
  }),
  meansFailedTests: (exitCode) => exitCode === 1 || exitCode === 2,
  filter(tests) {
    if (tests.some(({ title }) => title.endsWith('.phpt'))) return undefined;
    const names = tests.map(({ suite, title }) => literal(`${suite}::${title}`));
    return [`--filter=/${oneOf(names).replaceAll('/', '\\/')}/`];
  },
  typed({ tests, others, byFile }) {
    const texts = tests.map(
      ({ suite, title }) => `${suite.replace(/.*\\/, '')}::${byFile ? '' : title}`,
    );
    // PHPUnit reads `#`, `@` and a slash in a filter in ways of its own.
    if (texts.some((text) => !/^\w+::\w*$/.test(text))) return undefined;
    const names = others.map(({ suite, title }) => `${suite}::${title}`);
    const plain = plainPattern(texts, byFile ? [] : names, 'i');
    return plain === undefined ? undefined : ['--filter', plain];
  },
  selectsFirst: true,
  leavesOut: { none: /^--coverage-text$/, one: /^--(?:filter|coverage-\w+)$/ },
  async attach({ directory, plugins, env }) {
    const folder = path.join(directory, 'phpunit');
    const plugin = path.join(plugins, 'phpunit', 'plugin', 'binary-gate.php');
    await mkdir(folder, { recursive: true });
    await writeFile(
      path.join(folder, 'binary-gate.ini'),
      `auto_prepend_file="${plugin.replaceAll(/[\\"$]/g, '\\$&')}"\n`,
    );
    // An empty entry stands for PHP's own folder; an empty variable, for no folder at all.
    const own = env.PHP_INI_SCAN_DIR;
    return { PHP_INI_SCAN_DIR: own === '' ? folder : `${own ?? ''}${path.delimiter}${folder}` };
  },
};
