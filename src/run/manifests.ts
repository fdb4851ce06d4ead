// A manifest also sets up the tests, and a change to that installs nothing new.
import path from 'node:path';
import type { Base } from '../workspace/git/base.js';
import { bothSides } from './both-sides.js';

const TOOLS_TABLE =
  /^\[+tool\.(?:pytest|coverage|tox|ruff|black|isort|mypy|pyright|pylint|codespell)\b.*\n(?:(?![ \t]*\[+[\w"]).*\n)*/gm;

function packageWithoutTools(text: string): string {
  try {
    const manifest = JSON.parse(text) as { scripts?: object };
    const scripts = Object.entries(manifest.scripts ?? {}).filter(([name]) =>
      /install|prepare|build/.test(name),
    );
    return JSON.stringify({ ...manifest, scripts, jest: undefined, mocha: undefined });
  } catch {
    return text;
  }
}

const WITHOUT_TOOLS = new Map([
  ['package.json', packageWithoutTools],
  ['pyproject.toml', (text: string) => `${text}\n`.replaceAll(TOOLS_TABLE, '').trim()],
]);

export function differsInTooling(file: string, [before, now]: [string, string]): boolean {
  const rest = WITHOUT_TOOLS.get(path.posix.basename(file));
  return rest !== undefined && rest(before) === rest(now);
}

/** The changed lock files, manifests and submodules that may install something else. */
export async function otherDependencies(base: Base): Promise<string[]> {
  const found: string[] = [];
  for (const file of base.dependencies) {
    const isKnown = WITHOUT_TOOLS.has(path.posix.basename(file));
    if (!isKnown || !differsInTooling(file, await bothSides(base, file))) found.push(file);
  }
  return found;
}
