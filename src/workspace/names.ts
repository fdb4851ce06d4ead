import { isUtf8 } from 'node:buffer';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';

// A file's name is bytes. In a name that is not UTF-8, each byte above 127 is held as a lone
// surrogate, which no real name contains, so that the same bytes can be handed back.
const ESCAPE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Part by part, so that a folder has one name whatever is in it.
  return bytes.toString('latin1').replaceAll(/[^/\0]+/g, (part) => {
    const own = Buffer.from(part, 'latin1');
    if (isUtf8(own)) return own.toString();
    return String.fromCharCode(...[...own].map((byte) => (byte < 128 ? byte : ESCAPE + byte)));
  });
}

/** A name as the file system and git take it. */
export function raw(name: string): string | Buffer {
  if (!ESCAPED.test(name)) return name;
  const pieces = name.split(ESCAPED);
  return Buffer.concat(
    pieces.map((piece, index) =>
      index % 2 ? Buffer.of(piece.charCodeAt(0) - ESCAPE) : Buffer.from(piece),
    ),
  );
}

/** A name as well-formed text. */
export function readable(name: string): string {
  return raw(name).toString();
}

/** `a`, `a/b` and `a/b/c` for `a/b/c`. */
export function lineage(relative: string): string[] {
  const parts = relative.split('/').filter(Boolean);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}

/** `a` and `a/b` for `a/b/c`. */
export function parents(relative: string): string[] {
  return lineage(relative).slice(0, -1);
}

/** The paths and folders among these that differ from another only in the case of their letters. */
export function twinsIn(paths: string[]): Set<string> {
  const steps = [...new Set(paths.flatMap(lineage))];
  const counts = new Map<string, number>();
  for (const step of steps.map((one) => one.toLowerCase()))
    counts.set(step, (counts.get(step) ?? 0) + 1);
  return new Set(steps.filter((step) => counts.get(step.toLowerCase()) !== 1));
}

export function isWithin(relative: string, paths: { has(path: string): boolean }): boolean {
  return lineage(relative).some((step) => paths.has(step));
}

/** The path of a file from `root`, or its absolute path if it lies outside. It need not exist. */
export function relativeTo(root: string, file: string): string {
  const parent = path.dirname(file);
  const real = path.join(
    existsSync(parent) ? realpathSync.native(parent) : parent,
    path.basename(file),
  );
  const isInside = real.startsWith(root + path.sep);
  return isInside ? real.slice(root.length + 1).replaceAll(path.sep, '/') : real;
}
