// Whether a changed file that is named like a test or a helper is in truth the code under test.
import path from 'node:path';
import type { Comparison } from '../gate/comparison.js';
import {
  isNamedForTests,
  isPlainlyForTests,
  isSettings,
  isSource,
  subjectOf,
} from '../gate/test-files.js';
import type { Base } from '../workspace/git/base.js';
import { Repository } from '../workspace/git/repository.js';
import { changedFile, textHere } from './both-sides.js';
import { importsOf, moduleOf } from './imports.js';

type Roles = Pick<Comparison, 'code' | 'doubtful'>;
/** By path. */
type Texts = Map<string, string>;

interface User {
  file: string;
  imports: string[];
}

interface Usage {
  /** The product imports it. */
  isShipped: boolean;
  /** A test is named for it, or its tests import nothing else. */
  isSubject: boolean;
}

const GREP = ['grep', '--no-line-number', '--no-column', '--no-color', '-Iz'];
const AT_ONCE = 200;
const TESTING =
  /^\s*(?:import|from)\s+(?:pytest|unittest|django\.test)\b|^\s*(?:async\s+)?def test|['"](?:testing|vitest|chai|sinon|node:test|@(?:jest|testing-library|playwright)\/.*|minitest.*|rspec.*)['"]|^\s*(?:describe|it|test|expect)[.(]|\b(?:jest|vi|RSpec)\.\w|\borg\.junit|PHPUnit\\/m;

/** The base's files say what a file is for, since the change could dress it up as either. */
class BaseTree {
  constructor(
    private readonly repository: Repository,
    private readonly commit: string,
  ) {}

  paths(): Promise<string[]> {
    return this.repository.list(['ls-tree', '-rz', '--name-only', this.commit]);
  }

  async read(files: string[]): Promise<Texts> {
    const texts: Texts = new Map();
    for (let at = 0; at < files.length; at += AT_ONCE) {
      const some = files.slice(at, at + AT_ONCE).map((file) => `:(literal)${file}`);
      for (const line of (await this.grep(['-e', '.'], some)).split('\n')) {
        const [name = '', text = ''] = line.split('\0');
        const file = name.slice(this.commit.length + 1);
        if (file) texts.set(file, `${texts.get(file) ?? ''}${text}\n`);
      }
    }
    return texts;
  }

  /** The source files that spell the name of one of these. */
  async mentioning(files: string[]): Promise<Texts> {
    const stems = new Set(files.map((file) => path.posix.basename(moduleOf(file))));
    const patterns = [...stems].slice(0, AT_ONCE).flatMap((stem) => ['-e', stem]);
    const found = (await this.grep(['-lwF', ...patterns], [])).split('\0');
    return this.read(found.map((name) => name.slice(this.commit.length + 1)).filter(isSource));
  }

  private grep(args: string[], paths: string[]): Promise<string> {
    // Git fails if it finds nothing.
    return this.repository.text([...GREP, ...args, this.commit, '--', ...paths]).catch(() => '');
  }
}

const usersIn = (texts: Texts): User[] =>
  [...texts].map(([file, text]) => ({ file, imports: importsOf(file, text) }));
const usersOf = (file: string, all: User[]) =>
  all.filter((user) => user.file !== file && user.imports.includes(moduleOf(file)));
const isProduct = (file: string) => isSource(file) && !isNamedForTests(file) && !isSettings(file);
const withoutTests = (texts: Texts): Texts =>
  new Map([...texts].filter(([, text]) => !TESTING.test(text)));

/** Go imports whole folders, by their module's name, and a folder's own tests need no import. */
async function usageInGo(file: string, tree: BaseTree, paths: string[]): Promise<Usage> {
  const folder = path.posix.dirname(file);
  const beside = paths.filter((one) => one.endsWith('.go') && path.posix.dirname(one) === folder);
  const manifests = await tree.read(paths.filter((one) => path.posix.basename(one) === 'go.mod'));
  const modules = [...manifests.values()].flatMap((text) => /^module (\S+)/m.exec(text)?.[1] ?? []);
  const usesOther = (text: string) => modules.some((name) => text.includes(`"${name}`));
  const users = [...(await tree.mentioning([folder]))];
  return {
    isShipped: users.some(([user, text]) => isProduct(user) && text.includes(`/${folder}"`)),
    isSubject: ![...(await tree.read(beside)).values()].some(usesOther),
  };
}

function usageOf(one: User, all: User[], product: Set<string>): Usage {
  const { file } = one;
  const users = usersOf(file, all);
  // A helper stands between a test and some other code.
  const isOther = (name: string) => product.has(name) && !file.startsWith(`${name}/`);
  return {
    isShipped: users.some((user) => isProduct(user.file)),
    isSubject:
      users.some((user) => subjectOf(user.file) === subjectOf(file)) ||
      (users.length > 0 && ![one, ...users].some(({ imports }) => imports.some(isOther))),
  };
}

async function rolesOnBase(base: Base, files: string[]): Promise<Roles> {
  const roles: Roles = { code: [], doubtful: [] };
  if (files.length === 0) return roles;
  const repository = (await Repository.open(base.root)).reading(base.objects);
  const tree = new BaseTree(repository, base.commit);
  const open = usersIn(withoutTests(await tree.read(files)));
  if (open.length === 0) return roles;
  const all = usersIn(await tree.mentioning(open.map(({ file }) => file)));
  const paths = await tree.paths();
  const product = new Set(paths.filter(isProduct).map(moduleOf));
  for (const one of open) {
    const { file } = one;
    const { isShipped, isSubject } = file.endsWith('.go')
      ? await usageInGo(file, tree, paths)
      : usageOf(one, all, product);
    if (!isPlainlyForTests(file)) roles[isShipped || isSubject ? 'code' : 'doubtful'].push(file);
    else if (isShipped) roles.doubtful.push(file);
  }
  return roles;
}

async function textsHere(base: Base, files: string[]): Promise<Texts> {
  const texts: Texts = new Map();
  for (const file of files) texts.set(file, await textHere(changedFile(base, file)));
  return texts;
}

export async function rolesOf(base: Base): Promise<Roles> {
  const ofKind = (wanted: string) =>
    base.changes.flatMap(({ path: file, kind }) => (kind === wanted && isSource(file) ? file : []));
  const mayBeEither = (file: string) => isNamedForTests(file) && !file.endsWith('_test.go');
  const [edited, added] = [ofKind('modified'), ofKind('added')];
  const roles = await rolesOnBase(base, edited.filter(mayBeEither));

  // A new file is code only if code imports it. A runner may load any other by itself.
  const fresh = [...withoutTests(await textsHere(base, added.filter(mayBeEither))).keys()];
  if (fresh.length === 0) return roles;
  const code = [...edited, ...added].filter(isProduct);
  const all = usersIn(await textsHere(base, [...code, ...roles.code]));
  for (const file of fresh) {
    if (usersOf(file, all).length > 0) roles.code.push(file);
    else if (!isPlainlyForTests(file)) roles.doubtful.push(file);
  }
  return roles;
}
