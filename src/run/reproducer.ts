import { fullRuns, type Evidence } from '../gate/evidence.js';
import { testsIn, type Test } from '../gate/tests.js';
import { reproduce, type Reproduction, type Request } from '../runners/reproduce.js';
import { npmScriptsOf, scriptsOf } from '../runners/scripts.js';
import { safeCommand } from '../secrets/safe-command.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import { commandText } from './commands.js';

/** Gives the command that runs some tests, if there is one and it may be shown. */
export type Reproducer = (tests: Test[], need?: Request['need']) => Reproduction | undefined;

/** The scripts that npm runs for the command, and those that they call. */
function calledScripts(command: string, manifest: string): string[] {
  let scripts: Record<string, unknown> = {};
  try {
    scripts = { ...(JSON.parse(manifest) as { scripts?: object }).scripts };
  } catch {
    // npm has said so.
  }
  const texts = new Set([command]);
  for (const text of texts) {
    for (const [, name = ''] of text.matchAll(/\b(?:p?npm|yarn|bun) +(?:run +)?([\w:.-]+)/g)) {
      if (typeof scripts[name] === 'string') texts.add(scripts[name]);
    }
  }
  return [...texts].slice(1);
}

export async function reproducerFor(
  evidence: Evidence,
  commands: Settings['commands'],
  secrets: Secrets,
): Promise<Reproducer> {
  const place = { command: commandText(commands), cwd: commands.workingDirectory };
  const called = calledScripts(place.command, await npmScriptsOf(place));
  const scripts = [await scriptsOf(place), ...called].join('\n');
  let all: Test[] | undefined;
  return (tests, need) => {
    if (tests.length === 0) return undefined;
    all ??= fullRuns(evidence).flatMap((run) => testsIn(run, () => true));
    const found = reproduce({ tests, all, need, command: place.command, scripts }, commands);
    // Quoting would hide a secret among the arguments from whatever masks it.
    const isSafe = !tests.some(({ startedAs }) => startedAs?.args.some(secrets.areIn));
    return found && isSafe && safeCommand(found.command, tests, secrets) !== null
      ? found
      : undefined;
  };
}
