import { quote } from 'shlex';
import type { RunnerName, Test } from '../gate/tests.js';
import { dialectOf, keepsArguments } from '../process/script.js';
import type { Settings } from '../settings/groups.js';
import { RUNNERS } from './index.js';

export type Filtering = Pick<
  Settings['commands'],
  'testRunner' | 'shell' | 'workingDirectory' | 'rerunCommand'
>;

/** Linux takes 128 KiB in one argument, which is how npm passes them all on; cmd.exe takes 8 KiB. */
const MAX_ARGUMENT_BYTES = process.platform === 'win32' ? 6_000 : 100_000;

export function runnerOf(tests: Test[], { testRunner }: Filtering): RunnerName | undefined {
  return testRunner === undefined || testRunner === 'auto' ? tests[0]?.runner : testRunner;
}

/** The arguments for `rerun-command`, or why the full command must rerun instead. */
export function selectTests(tests: Test[], settings: Filtering): string[] | string {
  const runner = settings.testRunner && runnerOf(tests, settings);
  if (!runner) return [];
  if (!keepsArguments(settings.shell)) return 'this shell cannot take test names as arguments';
  const isMixed = settings.testRunner === 'auto' && tests.some((test) => test.runner !== runner);
  const args = isMixed ? undefined : RUNNERS[runner].filter(tests, settings.workingDirectory);
  if (!args || args.some((arg) => arg.includes('\0'))) {
    return `not every failed test can be selected in ${runner}`;
  }
  const fits = Buffer.byteLength(args.map(quote).join(' ')) <= MAX_ARGUMENT_BYTES;
  return fits ? args : 'the failed tests are too many for one command line';
}

const quotePowerShell = (arg: string) => `'${arg.replaceAll(/['\u2018-\u201b]/g, '$&$&')}'`;

export const quotingFor = (shell: Filtering['shell']) =>
  dialectOf(shell) === 'powershell' ? quotePowerShell : quote;
