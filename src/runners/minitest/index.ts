import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { SelectedTest, Selection } from '../protocol.js';
import {
  filesOf,
  literal,
  meanings,
  unique,
  USUAL_CONDITIONS,
  type Runner,
  type Session,
} from '../runner.js';

/** A selector is the program that ran the test, and its method. See plugin/catalog.rb. */
const SELECTOR = /^(?:rails|ruby) /;

const methodOf = ({ selector, title }: SelectedTest) => selector?.replace(SELECTOR, '') ?? title;
const base64 = (text: string) => Buffer.from(text).toString('base64');

/** `ruby` runs one file, and must be told to require the others. */
function fileArguments(tests: SelectedTest[], cwd: string): string[] {
  const files = filesOf(tests);
  if (!tests.some(({ selector }) => selector?.startsWith('ruby '))) return files;
  const required = files.slice(1).map((file) => path.relative(cwd, path.resolve(cwd, file)));
  // Ruby loads these before Bundler's RUBYOPT takes effect, so `command` has `-rbundler/setup`.
  return [...required.map((file) => `-r./${file}`), ...files.slice(0, 1)];
}

/** Lines of Base64 fields, since loading Ruby's JSON gem could clash with the project's. */
function forRuby({ tests, files, ordered }: Selection): string {
  const rows = [
    ...(ordered ? [['ordered']] : []),
    ...tests
      .filter(({ runner = 'minitest' }) => runner === 'minitest')
      .map(({ file = '', suite, title }) => ['test', file, suite, title]),
    ...files.map((file) => ['file', file]),
  ];
  return rows.map((row) => row.map(base64).join()).join('\n');
}

/** RUBYOPT has no quoting, so a path with a space is loaded by way of the session's folder. */
async function entryOf({ plugins, directory }: Session): Promise<string> {
  const plugin = path.join(plugins, 'minitest', 'plugin', 'binary_gate.rb');
  if (!/\s/.test(plugin)) return plugin;
  const relay = path.join(directory, 'minitest', 'binary_gate.rb');
  if (/\s/.test(relay)) throw new Error(`RUBYOPT cannot hold a path with a space, as ${relay} is`);
  await writeFile(relay, `require '${plugin.replaceAll(/['\\]/g, '\\$&')}'\n`);
  return relay;
}

export const minitest: Runner = {
  command: 'bundle exec ruby -Itest',
  conditions: [...USUAL_CONDITIONS, 'delays', 'listing'],
  explain: meanings({ 1: 'a test failed, or a file did not load' }),
  filter(tests, cwd) {
    // A class without a name.
    if (tests.some(({ suite }) => !suite)) return undefined;
    const names = unique(tests.map((test) => literal(`${test.suite}#${methodOf(test)}`)));
    return [...fileArguments(tests, cwd), `--name=/\\A(?:${names.join('|')})\\z/`];
  },
  typed({ tests, others, byFile, cwd }) {
    const files = fileArguments(tests, cwd);
    if (files.length === 0) return undefined;
    if (byFile) return files;
    const [method = '', ...more] = unique(tests.map(methodOf));
    const isPlain = more.length === 0 && /^test_[\w ]+$/.test(method);
    const isShared = others.some((other) => methodOf(other) === method);
    return isPlain && !isShared ? [...files, '-n', method] : undefined;
  },
  // The shard and the conditions are read from the files that RSpec's `attach` always writes.
  async attach(session) {
    const { directory, env, selection } = session;
    await mkdir(path.join(directory, 'minitest'), { recursive: true });
    if (selection)
      await writeFile(path.join(directory, 'minitest', 'selection'), forRuby(selection));
    const option = `-r${(await entryOf(session)).replaceAll(path.sep, '/')}`;
    return { RUBYOPT: env.RUBYOPT ? `${env.RUBYOPT} ${option}` : option };
  },
};
