import { quote } from 'shlex';
import { textOf, type Condition } from '../gate/conditions.js';
import { dialectOf } from '../process/script.js';
import type { Settings } from '../settings/groups.js';
import { quotingFor } from './selection.js';

/** A program and its arguments, with nothing that only a shell could do. */
const ONE_PROGRAM = /^(?!\w+=)(?:[^\n;&|<>()`'"#$]|'[^']*'|"[^"`$]*")*$/;

export const isOneProgram = (command: string) => ONE_PROGRAM.test(command);

/** A command for a person to paste, which runs `command` under these conditions. */
export function commandUnder(
  under: Condition[],
  command: string,
  { shell, testRunner }: Pick<Settings['commands'], 'shell' | 'testRunner'>,
): string {
  const isProgram = isOneProgram(command);
  const [first, ...more] = under;
  if (!first) return command;
  if (first.kind === 'tz' && more.length === 0 && dialectOf(shell) === 'posix') {
    const variable = `TZ=${quote(String(first.value))}`;
    return isProgram ? `${variable} ${command}` : `export ${variable}\n${command}`;
  }
  const quoting = quotingFor(shell);
  const needsPlugins = under.some(({ kind }) => !['tz', 'pauses', 'load'].includes(kind));
  return [
    'binary-gate',
    ...(needsPlugins && testRunner === 'auto' ? ['--test-runner auto'] : []),
    `--under ${quoting(textOf(under))}`,
    isProgram ? `-- ${command}` : `--command ${quoting(command)}`,
  ].join(' ');
}
