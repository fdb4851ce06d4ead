import fs from 'node:fs';
import path from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { quoted } from '../../text.js';

/** What may come before a whole path: not more of a path, but `sqlite:///`, `-I` or `${X:-`. */
const BEFORE = String.raw`(?<=^|[^\w.~/\\})*-]|:///?|(?:^|\s)-[A-Za-z]|:-)`;
const AFTER = String.raw`(?![\w.@+~-])`;
const SPECIAL = /[^\w/\\.:@+,=\u0080-\uffff-]/g;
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

  constructor(private readonly home: string | undefined) {}

  /** The ways in which a text may name something that is copied. */
  get spellings(): string[] {
    return [...this.there.paths.keys()];
  }

  add(from: string, to: string): void {
    this.places.set(from, to);
    this.back.add(to, from);
    this.spell(from, to);
  }

  /** Notes the link, if any, by which this path leads to something that is copied. */
  learn(file: string): void {
    const parent = path.dirname(file);
    if (parent !== file) this.learn(parent);
    const copy = this.toCopy(file) === file && this.copyOf(realPath(file) ?? '');
    if (copy) this.spell(file, copy);
  }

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
        `a script names the checkout, and ${quoted(to)} cannot stand in for it unquoted; set XDG_CACHE_HOME to a plainer path`,
      );
    });

  private spell(from: string, to: string): void {
    this.there.add(from, to);
    const { home } = this;
    if (!home || from === home || !isInside(home, from)) return;
    for (const word of HOMES) this.there.add(path.join(word, path.relative(home, from)), to);
  }
}
