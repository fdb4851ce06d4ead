import { quote } from 'shlex';
import type { RunnerCommand } from '../gate/tests.js';

const ASSIGNMENT =
  /(?<=^|[\s;&|(])([A-Z_][A-Z\d_]*)=((?:[^\s;&|()'"`]|'[^'\n]*'|"[^"`\n]*")*)(?![^\s;&|)])/gm;
const IN_MAKEFILE = /^export +([A-Z_][A-Z\d_]*) *[:?]*= *([^$#\\\n]*?)\r?$/gm;
const IN_RAKEFILE = /ENV\[['"](\w+)['"]\] *(?:\|\|)?= *(['"])([^'"#\\\n]*)\2 *\r?$/gm;
const ANY_SETTING = /(?<=^|[\s;&|(]|ENV\[['"])([A-Z_][A-Z\d_]*)(?:['"]\])? *[:?+|]*=(?![=~])/gm;
/** A file of variables. A virtual environment's only says where the programs are. */
const READS_FILE =
  /(?:^|[;&])[ \t@]*(?:\.|source) +(?!\S*activate\b)\S|\b(?:dotenv|env-cmd) |^-?include \S*\.env\b/m;

/** Whether it has the same value when it is pasted, away from its script. */
function standsAlone(value: string, names: string[]): boolean {
  const references = value.replaceAll(/'[^']*'/g, '').matchAll(/\$\{?(\w*)/g);
  return [...references].every(([, name = '']) => names.includes(name));
}

/** Each variable's spellings. One that cannot be pasted is undefined. */
function assignmentsIn(text: string, names: string[]): Map<string, Set<string | undefined>> {
  const script = text
    .replaceAll(IN_MAKEFILE, (_, name: string, value: string) => `${name}=${quote(value)}`)
    .replaceAll(IN_RAKEFILE, (_, name: string, __, value: string) => `${name}=${quote(value)}`);
  const plain = new Map([...script.matchAll(ASSIGNMENT)].map((match) => [match.index, match]));
  const found = new Map<string, Set<string | undefined>>();
  for (const { 1: name = '', index } of script.matchAll(ANY_SETTING)) {
    // make keeps its SHELL to itself.
    if (!names.includes(name) || name === 'SHELL') continue;
    const [spelling, , value = ''] = plain.get(index) ?? [];
    const spellings = found.get(name) ?? new Set();
    found.set(name, spellings.add(standsAlone(value, names) ? spelling : undefined));
  }
  return found;
}

/**
 * The variables that scripts have set for a runner, as those spell them, so that no value is shown
 * that is not written there. Undefined if they work one out, read it from a file, or give it several values.
 */
export function assignmentsFor(
  { variables, script = '' }: RunnerCommand,
  scripts: string,
): string[] | undefined {
  if (READS_FILE.test(`${scripts}\n${script}`)) return undefined;
  const all = new Map([...assignmentsIn(scripts, variables), ...assignmentsIn(script, variables)]);
  const texts = [...all.values()].flatMap((spellings) => [...spellings]);
  return texts.length === all.size && texts.every((text) => text !== undefined) ? texts : undefined;
}
