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

const ABOUT =
  'version|description|keywords|classifiers|authors?|maintainers|homepage|license|readme';
/** With a list that spans lines. */
const ABOUT_IN_TOML = RegExp(String.raw`^(?:${ABOUT}) *= *(?:\[[^\]]*\]|.*)\n`, 'gm');
/** The other tools build the package, or say where its dependencies come from. */
const TABLE_FOR_DEVELOPERS =
  /^\[+(?:dependency-groups|dev-dependencies|project\.urls|tool\.(?:poetry\.(?:group|dev-|urls)|hatch\.envs|pdm\.dev-|(?!setuptools|poetry|hatch|flit|maturin|scikit|meson|pdm|uv))).*\n(?:(?!\[).*\n)*/gm;
const EXTRAS = /^\[project\.optional-dependencies\]\n(?:(?!\[).*\n)*/m;
/** A requirement may hold brackets of its own. */
const EXTRA_FOR_DEVELOPERS =
  /^(?:dev|docs?|test(?:s|ing)?|lint|style|typing) *= *\[(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*\].*\n/gm;
const ABOUT_IN_JSON = RegExp(`^(?:${ABOUT}|devDependencies|repository|bugs|funding|contributors)$`);

function packageAsShipped(text: string): string {
  try {
    const fields = Object.entries(JSON.parse(packageWithoutTools(text)) as object);
    return JSON.stringify(fields.filter(([name]) => !ABOUT_IN_JSON.test(name)));
  } catch {
    return text;
  }
}

/** Outside these tables, a `version` may be that of a dependency. */
const OWN_TABLE = /^\[(?:project|tool\.poetry|(?:workspace\.)?package)\]\n(?:(?!\[).*\n)*/gm;

function projectAsShipped(text: string): string {
  return `${text}\n`
    .replaceAll(TABLE_FOR_DEVELOPERS, '')
    .replace(EXTRAS, (table) => table.replaceAll(EXTRA_FOR_DEVELOPERS, ''))
    .replaceAll(OWN_TABLE, (table) => table.replaceAll(ABOUT_IN_TOML, ''))
    .trim();
}

const AS_SHIPPED = new Map([
  ['package.json', packageAsShipped],
  ['pyproject.toml', projectAsShipped],
  ['Cargo.toml', projectAsShipped],
]);

export const isManifest = (file: string) => AS_SHIPPED.has(path.posix.basename(file));

/** Only in its version, in what it says of the project, or in what its developers use. */
export function shipsTheSame(file: string, [before, now]: [string, string]): boolean {
  const shipped = AS_SHIPPED.get(path.posix.basename(file));
  return shipped !== undefined && shipped(before) === shipped(now);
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
