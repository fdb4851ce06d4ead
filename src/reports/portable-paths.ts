import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import escapeRegExp from 'escape-string-regexp';

/** What follows the folder in `b.js:12`, `B.cs:line 12`, `"b.py", line 12` and `b.t line 12`. */
const REST_OF_FRAME = String.raw`([^\n:"]{1,500}?)(?=(?::|:line |", line | line )\d)`;

const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

/** Gives paths from the workspace's root, where other tools look for them. */
export class PortablePaths {
  /** With and without links resolved, the longer first: `/private/tmp` holds `/tmp`. */
  private readonly roots: string[];
  private readonly frames: RegExp;
  private readonly files = new Map<string, string>();

  constructor(
    workspace: string,
    private readonly cwd: string,
  ) {
    const roots = new Set([path.resolve(workspace), realpathSync(workspace)]);
    this.roots = [...roots].map((root) => path.join(root, path.sep));
    this.roots.sort((a, b) => b.length - a.length);
    const spellings = this.roots.flatMap((root) => [
      pathToFileURL(root).href,
      root,
      withSlashes(root),
    ]);
    const anyRoot = spellings.map(escapeRegExp).join('|');
    this.frames = RegExp(String.raw`(?<![^\s("'[=@])(?:${anyRoot})${REST_OF_FRAME}`, 'g');
  }

  /** A file outside the workspace has no such path, and stays as the runner gave it. */
  file(given: string): string {
    let portable = this.files.get(given);
    if (portable === undefined) this.files.set(given, (portable = this.find(given) ?? given));
    return portable;
  }

  /** Only stack frames change: any other path may be the very value that a test got wrong. */
  inFrames(text: string): string {
    return text.replaceAll(this.frames, (whole, file: string) =>
      whole.startsWith('file:') ? unescape(file) : file,
    );
  }

  private find(given: string): string | undefined {
    const file = path.resolve(this.cwd, given);
    // A runner may count from another folder than the working directory.
    if (!path.isAbsolute(given) && !existsSync(file)) return undefined;
    const root = this.roots.find((candidate) => file.startsWith(candidate));
    return root && withSlashes(file.slice(root.length));
  }
}
