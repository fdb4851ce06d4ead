import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Comparison } from '../gate/comparison.js';
import { Quarantine } from '../gate/quarantine.js';
import type { Test } from '../gate/tests.js';
import { decode } from '../reports/text-file.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import { readAtBase, type Base } from '../workspace/git/base.js';
import type { Extent } from './extent.js';

const SCRIPT =
  /(?:^|\/)(?:(?:GNU)?makefile|justfile|Rakefile|tox\.ini|noxfile\.py|pom\.xml|pnpm-workspace\.yaml|composer\.json|[^/]*\.(?:sh|mk|gradle|kts|slnx?|csproj))$/i;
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
  const relative = posix(path.relative(base.root, realpathSync(file)));
  if (!base.changes.some((change) => change.path === relative)) return undefined;
  const bytes = await readAtBase(base, relative);
  const { parseQuarantine } = await import('../settings/quarantine-file.js');
  return new Quarantine(
    bytes ? parseQuarantine(decode(bytes), relative).entries : [],
    today,
    redact,
  );
}

function scriptsIn(manifest: Buffer | undefined): string {
  try {
    const { scripts, workspaces } = JSON.parse(decode(manifest ?? Buffer.of())) as Record<
      string,
      unknown
    >;
    return JSON.stringify([scripts, workspaces]);
  } catch {
    return '';
  }
}

async function changedScripts(base: Base): Promise<string[]> {
  const scripts: string[] = [];
  for (const { path: file } of base.changes) {
    if (SCRIPT.test(file)) scripts.push(file);
    if (path.posix.basename(file) !== 'package.json') continue;
    const now = await readFile(path.join(base.root, file)).catch(() => undefined);
    if (scriptsIn(now) !== scriptsIn(await readAtBase(base, file))) scripts.push(file);
  }
  return scripts;
}

/** The base, in the terms that the decisions need. */
export async function compare(
  base: Base,
  settings: Settings['base'],
  extent: Extent,
  today: string,
  secrets: Secrets,
): Promise<Comparison> {
  const { workingDirectory, quarantine, buildCommand } = settings;
  const quarantineFile = quarantine && path.resolve(workingDirectory, quarantine);
  return {
    commit: base.commit,
    changes: base.changes,
    untracked: base.untracked,
    staleDependencies: buildCommand === undefined ? base.dependencies : [],
    ...extent,
    scripts: await changedScripts(base),
    quarantine: quarantineFile
      ? await quarantineOnBase(base, quarantineFile, today, secrets)
      : undefined,
    fileOf: fileFinder(base, workingDirectory),
    findIn: (file, test) => findIn(path.join(base.root, file), test),
  };
}
