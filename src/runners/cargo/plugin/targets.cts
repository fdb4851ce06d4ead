import fs = require('node:fs');
import path = require('node:path');
import type { Job, Target } from '../job.js';
import type Command = require('./command.cjs');

interface Package {
  id: string;
  name: string;
  manifest_path: string;
  targets: { kind: string[]; name: string; src_path: string; test: boolean; doctest: boolean }[];
}

interface Metadata {
  packages: Package[];
  workspace_root: string;
  workspace_default_members?: string[];
}

const NAMED_KINDS = ['bin', 'test', 'example', 'bench'] as const;

/** `cargo metadata` does not say, so this looks for the target's table in the manifest. */
function hasOwnHarness(manifest: string, kind: Target['kind'], name: string): boolean {
  const tables = manifest.replaceAll(/#.*/g, '').split(/^(?=[ \t]*\[)|[{}]/m);
  return tables.some((table) => {
    if (!/\bharness["']?\s*=\s*false/.test(table)) return false;
    const header = /^\s*\[+\s*(\w+)/.exec(table)?.[1];
    const named = /\bname["']?\s*=\s*["']([^"']+)/.exec(table)?.[1];
    if (header !== undefined && header !== kind) return false;
    return kind === 'lib' ? header === 'lib' || named === undefined : named === name;
  });
}

const isPlain = (word: string) => /^[\w-]+$/.test(word);

function takesPackage(command: Command, { id, name }: Package, metadata: Metadata): boolean {
  if (command.has('--workspace', '--all')) return !command.values('--exclude').includes(name);
  const named = command.values('-p', '--package');
  if (named.length > 0) return named.includes(name) || !named.every(isPlain);
  return metadata.workspace_default_members?.includes(id) ?? true;
}

function takesTarget(command: Command, kind: Target['kind'], name: string, isTested: boolean) {
  const options = command.targetOptions;
  if (options.length === 0) return isTested;
  if (kind === 'doc') return options.includes('--doc');
  return (
    command.has('--all-targets', '--benches', `--${kind}s`) ||
    (isTested && command.has('--tests')) ||
    command.values(`--${kind}`).some((value) => value === name || !isPlain(value))
  );
}

/** The workspace's targets, from the output of `cargo metadata`. */
function read(json: string, command: Command): Pick<Job, 'root' | 'targets'> {
  const metadata = JSON.parse(json) as Metadata;
  const targets = metadata.packages.flatMap((one) => {
    const manifest = fs.readFileSync(one.manifest_path, 'utf8');
    return one.targets.flatMap(({ kind: kinds, name, src_path: source, test, doctest }) => {
      const as = (kind: Target['kind'], isTested: boolean): Target => ({
        suite: one.name + (kind === 'lib' ? '' : `::${kind === 'test' ? '' : `${kind}/`}${name}`),
        kind,
        name,
        folder: path.dirname(one.manifest_path),
        source: path.resolve(source),
        hasOwnHarness: kind !== 'doc' && hasOwnHarness(manifest, kind, name),
        isExpected:
          takesPackage(command, one, metadata) && takesTarget(command, kind, name, isTested),
      });
      if (kinds.includes('custom-build')) return [];
      const kind = NAMED_KINDS.find((named) => kinds.includes(named));
      return kind ? [as(kind, test)] : [as('lib', test), as('doc', doctest)];
    });
  });
  return { root: metadata.workspace_root, targets };
}

/** The target that cargo is running, or undefined for one outside the workspace. */
function running({ root, targets }: Job, binary: string | undefined): Target | undefined {
  const here = targets.filter(({ folder }) => folder === process.env.CARGO_MANIFEST_DIR);
  if (binary === undefined) return here.find(({ kind }) => kind === 'doc');
  const crate = (name: string) => name.replaceAll('-', '_');
  const stem = crate(path.basename(binary).replace(/-[\da-f]{16}$/, ''));
  const named = here.filter(({ kind, name }) => kind !== 'doc' && crate(name) === stem);
  if (named.length < 2) return named[0];
  // A library, a program and a test may share a name. rustc's list of sources begins with the root.
  const listing = fs.existsSync(`${binary}.d`) ? fs.readFileSync(`${binary}.d`, 'utf8') : '';
  const first = /: ((?:\\ |\S)+)/.exec(listing)?.[1]?.replaceAll('\\ ', ' ') ?? '';
  return named.find(({ source }) => source === path.resolve(root, first));
}

/** The file of the deepest module in a test's path that has one where Rust looks by default. */
function fileOf({ source }: Target, title: string): string {
  let [file, folder] = [source, path.dirname(source)];
  for (const module of title.split('::').slice(0, -1)) {
    folder = path.join(folder, module.replace(/^r#/, ''));
    file = [`${folder}.rs`, path.join(folder, 'mod.rs')].find(fs.existsSync) ?? file;
  }
  return file;
}

/** The files that may hold a target's tests. */
function filesOf({ source }: Target): string[] {
  const folder = path.dirname(source);
  const top = ['lib.rs', 'main.rs'].map((name) => path.join(folder, name)).find(fs.existsSync);
  if (source !== top) return [source];
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rs') && !/^(?:bin|target|tests)\//.test(name))
    .map((name) => path.join(folder, name))
    .filter((file) => file === source || file !== path.join(folder, 'main.rs'));
}

export = { read, running, fileOf, filesOf };
