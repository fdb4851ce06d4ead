// What a private copy is to hold.
import { createHash } from 'node:crypto';
import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import { quoted } from '../../text.js';
import { unlessForbidden } from '../checkpoint/listing.js';
import { heed, namesIn, statsOf } from '../files.js';
import { decodeName, raw } from '../names.js';
import { isInside, realPath, type Relocation } from './relocation.js';

const MOST_FILES = 500_000;
const MOST_BYTES = 10 * 2 ** 30;

const PACKAGES = /^(?:node_modules|bower_components|vendor|Pods|(?:site|dist)-packages|gems)$/;
const PROGRAMS = /^(?:\.?bin|Scripts)$/;

/** What a folder holds. Installers write paths only at the `top` of their packages, and in programs. */
type Content = 'files' | 'top' | 'packages';

export interface Item {
  from: string;
  to: string;
  stats: Stats;
  /** For a folder: the names that it is to hold. */
  names?: Set<string>;
  /** For a link: where it is to lead. */
  target?: string;
  /** For a file: it may name the checkout. */
  mayPoint?: boolean;
}

interface Options {
  root: string;
  relocation: Relocation;
  /** The folder for the copies of what lies outside the checkout. */
  outside: string;
  spare: Set<string>;
  stop: AbortSignal;
}

/** Where the copy of something outside the checkout goes. */
export function placeFor(file: string, outside: string): string {
  const id = createHash('sha256').update(file).digest('hex').slice(0, 8);
  return path.join(outside, id, path.basename(file));
}

function isWritable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Lists all that is to be copied, a folder before what is in it. Throws if that is too much. */
export class Survey {
  readonly items: Item[] = [];
  /** The folders that have a `.git`, which is not copied. */
  readonly repositories: Item[] = [];
  private bytes = 0;
  private place = '';

  constructor(private readonly options: Options) {}

  async take(): Promise<this> {
    // The links that are met add to these.
    for (const [from, to] of this.options.relocation.places) {
      this.place = from;
      const content = from === this.options.root ? 'files' : contentOf(to, 'files');
      const item = this.add(from, to, content);
      if (item?.names) await this.visit(item, content);
    }
    return this;
  }

  private async visit(folder: Item, content: Content): Promise<void> {
    await heed(this.options.stop);
    const names = unlessForbidden(() => namesIn(folder.from)) ?? [];
    if (names.includes('.git')) this.repositories.push(folder);
    for (const name of names) {
      // Bytecode holds its source's path, and is made again.
      if (name === '.git' || (name === '__pycache__' && content !== 'packages')) continue;
      const item = this.add(folder.from + path.sep + name, folder.to + path.sep + name, content);
      if (item) folder.names?.add(name);
      if (item?.names) await this.visit(item, contentOf(item.from, content));
    }
  }

  private add(from: string, to: string, content: Content): Item | undefined {
    const { root, spare } = this.options;
    const stats = spare.has(from) ? undefined : unlessForbidden(() => statsOf(from));
    if (!stats) return undefined;
    const item: Item = { from, to, stats };
    if (stats.isDirectory()) item.names = new Set();
    else if (stats.isSymbolicLink()) item.target = unlessForbidden(() => this.targetOf(from, to));
    else if (!stats.isFile()) return undefined;
    else item.mayPoint = content !== 'packages' || from.endsWith('direct_url.json');
    if (stats.isSymbolicLink() && item.target === undefined) return undefined;
    this.bytes += stats.size;
    if (this.items.push(item) <= MOST_FILES && this.bytes <= MOST_BYTES) return item;
    const linked = this.place === root ? '' : `, with ${quoted(this.place)} that it uses,`;
    throw new Error(
      `the checkout${linked} is over 500,000 files or 10 GiB; move what the tests do not need out of it`,
    );
  }

  /** No link may lead to anything outside that a run could write. Undefined if it is left out. */
  private targetOf(from: string, to: string): string | undefined {
    const { relocation, outside, root } = this.options;
    const text = decodeName(fs.readlinkSync(raw(from), 'buffer'));
    const named = path.resolve(path.dirname(from), text);
    const copy = relocation.copyOf(named);
    if (copy) return path.resolve(path.dirname(to), text) === copy ? text : copy;
    const real = realPath(named);
    // Whatever a run made through it would be outside.
    if (!real) return placeFor(named, outside);
    const known = relocation.copyOf(real);
    if (known) return known;
    if ([root, outside].some((folder) => isInside(real, folder))) return undefined;
    const stats = fs.statSync(real);
    // An interpreter finds its library from where it really lies.
    const isProgram = stats.isFile() && PROGRAMS.test(path.basename(path.dirname(from)));
    if (isProgram || !(stats.isFile() || stats.isDirectory()) || !isWritable(real)) return named;
    relocation.add(real, placeFor(real, outside));
    return relocation.copyOf(real);
  }
}

function contentOf(folder: string, around: Content): Content {
  const name = path.basename(folder);
  if (PACKAGES.test(name)) return 'top';
  if (around !== 'top' && around !== 'packages') return around;
  return name === '.bin' || (around === 'top' && name === 'bin') ? 'top' : 'packages';
}
