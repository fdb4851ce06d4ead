import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { quoted } from '../../text.js';
import { statsOf } from '../files.js';
import { raw } from '../names.js';

/** What may come before a whole path: not more of a path, but `sqlite:///`, `-I` or `${X:-`. */
const BEFORE = String.raw`(?<=^|[^\w.~/\\})*-]|:///?|(?:^|\s)-[A-Za-z]|:-)`;
const AFTER = String.raw`(?![\w.@+~-])`;
const SPECIAL = /[^\w/\\.:@+,=\u0080-\uffff-]/g;
const ABSOLUTE = /(?<![\w.~/-])(?:\/[\w.@+-]+){2,}/g;
export const LARGEST_TEXT = 4 * 2 ** 20;
const HOMES = ['~', '$HOME', '${HOME}'];

export const isInside = (folder: string, file: string) =>
  file === folder || file.startsWith(path.join(folder, path.sep));

export function realPath(file: string): string | undefined {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

/** Replaces each of some paths, where it stands whole or begins a longer one. */
class Replacer {
  readonly paths = new Map<string, string>();
  private pattern: RegExp | undefined;

  add(from: string, to: string): void {
    // On Windows, programs write a path in three ways.
    for (const separator of path.sep === '/' ? ['/'] : ['\\', '/', '\\\\'])
      this.paths.set(from.replaceAll(path.sep, separator), to.replaceAll(path.sep, separator));
    const all = [...this.paths.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
    this.pattern = RegExp(`${BEFORE}(?:${all.join('|')})${AFTER}`, 'g');
  }

  replace(text: string, check?: (from: string, to: string) => void): string {
    if (!this.pattern || ![...this.paths.keys()].some((one) => text.includes(one))) return text;
    return text.replaceAll(this.pattern, (from) => {
      const to = this.paths.get(from) ?? from;
      check?.(from, to);
      return to;
    });
  }
}

/** Turns the paths of a checkout, and of what was copied with it, into those of the copy, and back. */
export class Relocation {
  /** Each folder or file that is copied, with its copy. Neither path has a link in it. */
  readonly places = new Map<string, string>();
  private readonly there = new Replacer();
  private readonly back = new Replacer();
  private readonly resolved = new Map<string, string | undefined>();

  constructor(private readonly home: string | undefined) {}

  add(from: string, to: string): void {
    this.places.set(from, to);
    this.back.add(to, from);
    this.spell(from, to);
  }

  /** Notes the link, if any, by which this path leads to something that is copied. Says whether to go on below it. */
  learn(file: string): boolean {
    const parent = path.dirname(file);
    if (parent !== file && !this.learn(parent)) return false;
    if (!this.resolved.has(file)) this.resolved.set(file, realPath(file));
    const real = this.resolved.get(file);
    const copy = real && this.copyOf(real);
    if (copy && real !== file && !this.there.paths.has(file)) this.spell(file, copy);
    return real !== undefined && !copy;
  }

  learnFrom(text: string): void {
    for (const file of new Set(text.match(ABSOLUTE))) this.learn(file);
  }

  /** A file's text for the copy. Undefined if it is no text, or names nothing that is copied. */
  textFor(bytes: Buffer): string | undefined {
    const text = !bytes.includes(0) && isUtf8(bytes) ? bytes.toString() : '';
    this.learnFrom(text);
    const moved = this.inScript(text);
    return moved === text ? undefined : moved;
  }

  /** Changes a file of ours that is to go into the copy. */
  readonly adapt = (file: string): void => {
    const stats = statsOf(file);
    const mayBeText = stats?.isFile() && stats.size <= LARGEST_TEXT;
    const text = mayBeText ? this.textFor(fs.readFileSync(raw(file))) : undefined;
    if (text !== undefined) fs.writeFileSync(raw(file), text);
  };

  /** For a path with no link in it. */
  copyOf(file: string): string | undefined {
    const [from, to] = [...this.places].find(([one]) => isInside(one, file)) ?? [];
    return from && to && path.join(to, path.relative(from, file));
  }

  readonly toCopy = (text: string): string => this.there.replace(text);
  readonly fromCopy = (text: string): string => this.back.replace(text);

  /** For text that a shell may read. Throws where the copy's path would need quotes that it lacks. */
  readonly inScript = (text: string): string =>
    this.there.replace(text, (from, to) => {
      const [odd] = (to.match(SPECIAL) ?? []).filter((mark) => !from.includes(mark));
      if (odd === undefined) return;
      throw new Error(
        `a file or command names the checkout, and ${quoted(to)} cannot stand in for it unquoted; set XDG_CACHE_HOME to a plainer path`,
      );
    });

  private spell(from: string, to: string): void {
    this.there.add(from, to);
    const { home } = this;
    if (!home || from === home || !isInside(home, from)) return;
    for (const word of HOMES) this.there.add(path.join(word, path.relative(home, from)), to);
  }
}
