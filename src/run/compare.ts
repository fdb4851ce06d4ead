import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Comparison } from '../gate/comparison.js';
import { Quarantine } from '../gate/quarantine.js';
import type { Test } from '../gate/tests.js';
import { decode } from '../reports/text-file.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import { readAtBase, type Base } from '../workspace/git/base.js';
import { changedFile } from './both-sides.js';
import { changedSettings } from './changed-settings.js';
import { commentsOnlyIn } from './comments-only.js';
import type { Extent } from './extent.js';
import { rolesOf } from './file-roles.js';
import { otherDependencies } from './manifests.js';
import { testDataIn } from './test-data.js';
import { unreportedTests } from './unreported-tests.js';

const COMMENTS = /\/\*[^]*?\*\/|^\s*(?:\/\/|#).*/gm;

const posix = (file: string) => file.replaceAll(path.sep, '/');

/** Where a test's file may be, from its report's `file`, or from a suite that names one. */
function candidatesFor({ file, suite }: Test): string[] {
  if (file) return [file];
  const modules = suite.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
  return [suite, ...modules.map((name) => `${name}.py`)].filter((name) => path.extname(name));
}

function fileFinder({ root, changes }: Base, workingDirectory: string): Comparison['fileOf'] {
  const cwd = realpathSync(workingDirectory);
  const changed = new Set(changes.map((change) => change.path));
  const found = new Map<string, string | undefined>();
  const find = (test: Test) =>
    candidatesFor(test)
      .map((file) =>
        file.startsWith(workingDirectory) ? cwd + file.slice(workingDirectory.length) : file,
      )
      .flatMap((file) => [path.resolve(cwd, file), path.resolve(root, file)])
      .map((file) => posix(path.relative(root, file)))
      .find((file) => changed.has(file) || existsSync(path.join(root, file)));
  return (test) => {
    const key = test.file ?? test.suite;
    if (!found.has(key)) found.set(key, find(test));
    return found.get(key);
  };
}

/** A title may hold its groups and parameters. The source has its last part, as a word or a string. */
function names(source: string, title: string): boolean {
  const word = title
    .split(/[[/]| with data set /)[0]
    ?.split('::')
    .at(-1);
  if (/^test/i.test(String(word)) && source.split(/\W+/).includes(String(word))) return true;
  const strings = [...source.matchAll(/(['"`])((?:\\.|(?!\1).)+)\1/g)];
  return strings.some(([, , text]) => ` ${title}`.endsWith(` ${text}`));
}

function findIn(file: string, { title }: Test): ReturnType<Comparison['findIn']> {
  const source = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (names(source.replaceAll(COMMENTS, ''), title)) return 'code';
  return names(source, title) ? 'comment' : undefined;
}

async function quarantineOnBase(base: Base, file: string, today: string, { redact }: Secrets) {
  const bytes = await readAtBase(base, file);
  const { parseQuarantine } = await import('../settings/quarantine-file.js');
  return new Quarantine(bytes ? parseQuarantine(decode(bytes), file).entries : [], today, redact);
}

/** The base, in the terms that the decisions need. */
export async function compare(
  base: Base,
  settings: Settings['base'] & { command: string },
  extent: Extent,
  today: string,
  secrets: Secrets,
): Promise<Comparison> {
  const { workingDirectory: cwd, quarantine, buildCommand, command } = settings;
  const listed =
    quarantine && posix(path.relative(base.root, realpathSync(path.resolve(cwd, quarantine))));
  const quarantineFile = base.changes.find((change) => change.path === listed)?.path;
  const { scripts, filters } = await changedSettings(base, { command, cwd });
  return {
    commit: base.commit,
    changes: base.changes,
    untracked: base.untracked,
    hidden: base.hidden,
    staleDependencies: buildCommand === undefined ? await otherDependencies(base) : [],
    ...extent,
    scripts,
    filters: filters.filter((file) => file !== quarantineFile),
    ...(await unreportedTests(base)),
    ...(await rolesOf(base)),
    commentsOnly: settings.testsFirst ? await commentsOnlyIn(base) : [],
    testData: await testDataIn(base),
    quarantineFile,
    quarantine: quarantineFile
      ? await quarantineOnBase(base, quarantineFile, today, secrets)
      : undefined,
    fileOf: fileFinder(base, cwd),
    findIn: (file, test) => findIn(changedFile(base, file), test),
  };
}
