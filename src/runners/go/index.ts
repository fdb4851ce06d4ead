import { existsSync } from 'node:fs';
import path from 'node:path';
import {
  literal,
  meanings,
  unique,
  USUAL_CONDITIONS,
  type Runner,
  type Session,
} from '../runner.js';
import { addShims, handOver } from '../shims.js';
import { typed, widened } from './typed.js';

const recordsOf = ({ directory }: Session) => path.join(directory, 'go', 'runs');

export const go: Runner = {
  command: 'go test',
  conditions: [...USUAL_CONDITIONS, 'delays', 'race', 'listing'],
  timeOut: /panic: test timed out after/,
  explain: meanings({ 1: 'a test failed, or a package did not build', 2: 'a flag is wrong' }),
  filter(tests) {
    const packages = unique(tests.map(({ suite }) => suite));
    if (packages.some((name) => !/^\w/.test(name) || name === 'command-line-arguments')) {
      return undefined;
    }
    // Go splits the pattern at each `|` and `/` first, so every level needs its own anchors.
    const patterns = tests.map(({ title }) =>
      title
        .split('/')
        .map((level) => `^${literal(level)}$`)
        .join('/'),
    );
    return ['-count=1', `-run=${unique(patterns).join('|')}`, ...packages];
  },
  typed,
  widened,
  selectsFirst: true,
  leavesOut: {
    none: /^--?(?:json|cover)$/,
    one: /^--?(?:(?:test\.)?run|cover(?:mode|pkg|profile))$/,
  },
  attach(session) {
    const body = `case "\${1-}|\${2-}|\${3-}" in
  'test|'* | '-C|'*'|test' | -C=*'|test|'*) ${handOver(session, 'go')} ;;
esac`;
    return addShims(session, 'go', ['go'], body);
  },
  async collect(session) {
    const folder = recordsOf(session);
    if (existsSync(folder)) await (await import('./collect.js')).collect(folder, session);
  },
  async peek(session, { run }) {
    return (await import('./collect.js')).peek(recordsOf(session), session, run);
  },
};
