import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { collectJournals, peekJournal } from '../build-tools/collect.js';
import { targetsOf, writeAwaited, writeSelection } from '../build-tools/selection.js';
import { meanings, unique, type Runner } from '../runner.js';

const EXTENSIONS = '-Dmaven.ext.class.path=';
/** For Maven's build cache extension, which would skip the tests of an unchanged module. */
const NO_BUILD_CACHE = '-Dmaven.build.cache.enabled=false';

export const maven: Runner = {
  command: 'mvn verify',
  timeOut: /timed out after \d+ (?:milli)?second/,
  explain: meanings({ 1: 'a test failed, or the build did' }),
  filter(tests) {
    const targets = targetsOf(tests);
    if (!targets) return undefined;
    const patterns = (plugin: string) =>
      unique(
        targets
          .filter(({ step }) => step.includes(` maven-${plugin}-plugin@`))
          .map(({ type, method }) => (method ? `${type}#${method}+${method}[*]` : type)),
      ).join(',') || 'none';
    return [
      `-Dtest=${patterns('surefire')}`,
      `-Dit.test=${patterns('failsafe')}`,
      // Modules that hold none of them must not fail. Failsafe has renamed its property.
      ...['surefire', 'failsafe', 'it'].map((name) => `-D${name}.failIfNoSpecifiedTests=false`),
    ];
  },
  startedBy([program = '', ...args]) {
    if (!/(?:^|\/)mvnw?$/.test(program)) return undefined;
    // Nobody wants to publish while they look into a failure.
    const goals = args.map((arg) => (/^(?:install|deploy)$/.test(arg) ? 'verify' : arg));
    return { program: [program], args: goals };
  },
  leavesOut: { none: /^-D(?:it\.)?test$/ },
  async attach(session) {
    const plugin = path.join(session.plugins, 'maven', 'plugin');
    const own = session.env.MAVEN_OPTS ?? '';
    // Maven's script splits the variable into words, and no quoting stops it.
    if (/[\s*?[]/.test(plugin) || own.includes(plugin)) return {};
    await writeSelection(session, 'maven');
    await writeAwaited(session, 'maven');
    // The last definition wins, so it has to hold the project's own extensions.
    const config = await readFile(path.join(session.cwd, '.mvn/jvm.config'), 'utf8').catch(
      () => '',
    );
    const earlier = `${config} ${own}`.split(/\s+/).findLast((word) => word.startsWith(EXTENSIONS));
    const option = earlier ? earlier + path.delimiter + plugin : EXTENSIONS + plugin;
    const cache = session.isRepeat || session.selection ? NO_BUILD_CACHE : '';
    return { MAVEN_OPTS: `${own} ${option} ${cache}`.trim() };
  },
  collect: (session) => collectJournals(session, 'maven'),
  peek: peekJournal,
};
