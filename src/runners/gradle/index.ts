import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { collectJournals, peekJournal } from '../build-tools/collect.js';
import { targetsOf, writeAwaited, writeSelection } from '../build-tools/selection.js';
import { meanings, unique, type Runner, type Session } from '../runner.js';

const SIGNS = [
  'gradlew',
  'settings.gradle',
  'settings.gradle.kts',
  'build.gradle',
  'build.gradle.kts',
];

/** Gradle takes no init script from the environment, only from this folder of the user's. */
function initScript({ env, cwd, directory }: Session): string {
  // Java takes the home folder from the account, whatever HOME says.
  const own = env.GRADLE_USER_HOME ?? '';
  const home = own ? path.resolve(cwd, own) : path.join(os.userInfo().homedir, '.gradle');
  const id = createHash('sha256').update(directory).digest('hex').slice(0, 12);
  return path.join(home, 'init.d', `binary-gate-${id}.gradle`);
}

export const gradle: Runner = {
  command: 'gradle',
  timeOut: /timed out after \d+ (?:milli)?second/,
  explain: meanings({ 1: 'a test failed, or the build did' }),
  filter(tests) {
    const targets = targetsOf(tests);
    if (!targets) return undefined;
    return unique(targets.map(({ step }) => step)).flatMap((task) => [
      task.replace(/ .*/, ''),
      ...unique(
        targets
          .filter(({ step }) => step === task)
          .map(({ type, method }) => `--tests=${method ? `${type}.${method}` : type}`),
      ),
    ]);
  },
  startedBy([program = '', ...args]) {
    if (!/(?:^|\/)gradlew?$/.test(program)) return undefined;
    // The filter names the tasks.
    const isValue = (at: number) =>
      /^(?:-[pgIx]|--(?:project-dir|init-script|exclude-task|tests))$/.test(args[at - 1] ?? '');
    return {
      program: [program],
      args: args.filter((arg, at) => arg.startsWith('-') || isValue(at)),
    };
  },
  leavesOut: { one: /^--tests$/ },
  async attach(session) {
    const { command, cwd, directory, plugins } = session;
    const isUsed =
      /gradle/i.test(command) || SIGNS.some((name) => existsSync(path.join(cwd, name)));
    if (!isUsed) return {};
    const script = initScript(session);
    await mkdir(path.join(directory, 'gradle'), { recursive: true });
    await writeSelection(session, 'gradle');
    await writeAwaited(session, 'gradle');
    await mkdir(path.dirname(script), { recursive: true });
    await copyFile(path.join(plugins, 'gradle', 'plugin', 'init.gradle'), script);
    return { BINARY_GATE_GRADLE: path.join(plugins, 'gradle', 'plugin', 'journal.gradle') };
  },
  async collect(session) {
    if (!existsSync(path.join(session.directory, 'gradle'))) return;
    // One that stays does nothing without our variables.
    await rm(initScript(session), { force: true }).catch(() => undefined);
    await collectJournals(session, 'gradle');
  },
  peek: peekJournal,
};
