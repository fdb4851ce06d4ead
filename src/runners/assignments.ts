import type { RunnerCommand } from '../gate/tests.js';

const ASSIGNMENT =
  /(?<=^|[\s;&|(])([A-Z_][A-Z\d_]*)=((?:[^\s;&|()'"`]|'[^'\n]*'|"[^"`\n]*")*)(?!\S*\()/gm;

function assignmentsIn(script: string, names: string[]): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const [text, name = ''] of script.matchAll(ASSIGNMENT)) {
    if (names.includes(name)) found.set(name, (found.get(name) ?? new Set<string>()).add(text));
  }
  return found;
}

/**
 * The variables that scripts have set for a runner, as those spell them, so that no value is shown
 * that is not written there. Undefined if one has several values, and the runner's is not known.
 */
export function assignmentsFor(
  { variables, script = '' }: RunnerCommand,
  scripts: string,
): string[] | undefined {
  const all = new Map([...assignmentsIn(scripts, variables), ...assignmentsIn(script, variables)]);
  const texts = [...all.values()].flatMap((spellings) => [...spellings]);
  return texts.length === all.size ? texts : undefined;
}
