import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Asked, Selection, Split } from '../protocol.js';
import {
  filesOf,
  meanings,
  pathArgument,
  unique,
  USUAL_CONDITIONS,
  type Runner,
} from '../runner.js';
import { isByFile } from '../typed.js';

/** Follows the id of an example with no description. See plugin/selection.rb. */
const CHECKSUM = /#\d+$/;

/** Lines of Base64 fields, since loading Ruby's JSON gem could clash with the project's. */
function forRuby({ tests, files, ordered }: Selection): string {
  const rows = [
    ...(ordered ? [['ordered']] : []),
    ...files.map((file) => ['file', file]),
    ...tests
      .filter(({ runner = 'rspec' }) => runner === 'rspec')
      .map(({ file = '', title, selector = '' }) => ['test', file, title, selector]),
  ];
  return rows.map((row) => row.map((text) => Buffer.from(text).toString('base64'))).join('\n');
}

function linesOf(asked: Asked): string {
  const { repeat, seed, shuffle, tz, delays, listing, ports, offsetMs: clock, endsMinute } = asked;
  const pauses = asked.pauses && `${asked.pauses.ms} ${asked.pauses.count}`;
  const timing = { delays, pauses, clock, endsMinute, patterns: asked.patterns };
  return Object.entries({ repeat, seed, shuffle, tz, listing, ports, ...timing })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${String(value)}\n`))
    .join('');
}

function splitLines({ root, index, count, placed }: Split): string {
  const pairs = Object.entries(placed).map((pair) => pair.join(' '));
  return [Buffer.from(root).toString('base64'), index, count, ...pairs].join('\n');
}

export const rspec: Runner = {
  command: 'bundle exec rspec',
  conditions: [...USUAL_CONDITIONS, 'delays', 'listing'],
  explain: meanings({ 1: 'an example failed, or an error occurred outside the examples' }),
  // Only the JSON report has ids.
  filter(tests) {
    const ids = tests.flatMap(({ selector }) => selector?.replace(CHECKSUM, '') ?? []);
    if (ids.length === tests.length) return unique(ids.map(pathArgument));
    return [...unique(tests.map(({ title }) => `--example=${title}`)), ...filesOf(tests)];
  },
  typed: (wish) => (isByFile(wish) ? filesOf(wish.tests) : undefined),
  selectsFirst: true,
  leavesOut: {
    none: /^(?:-n|--(?:only-failures|next-failure))$/,
    one: /^(?:-[eEP]|--(?:example(?:-matches)?|pattern))$/,
  },
  async attach({ directory, plugins, env, selection, asked, split }) {
    const files = {
      selection: selection && forRuby(selection),
      conditions: asked && linesOf(asked),
      shard: split && splitLines(split),
    };
    for (const [name, text] of Object.entries(files)) {
      if (text === undefined) continue;
      await mkdir(path.join(directory, 'rspec'), { recursive: true });
      await writeFile(path.join(directory, 'rspec', name), text);
    }
    // Unlike `--format`, `--require` adds to what .rspec and the command line ask for.
    const plugin = path.join(plugins, 'rspec', 'plugin', 'binary_gate.rb');
    const option = `--require '${plugin.replaceAll("'", "'\\''")}'`;
    return { SPEC_OPTS: env.SPEC_OPTS ? `${env.SPEC_OPTS} ${option}` : option };
  },
};
