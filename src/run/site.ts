// Where a command runs: in the checkout, or in a private copy of it.
import type { Conditions } from '../conditions/index.js';
import type { Observation } from '../gate/attempt.js';
import type { Failure, Test, TestRun } from '../gate/tests.js';
import type { Settings } from '../settings/groups.js';
import type { PrivateCopy } from '../workspace/copy/private-copy.js';
import type { Commands } from './commands.js';
import type { ReportFiles } from './report-files.js';

export interface Site {
  cwd: string;
  root: string;
  commands: Commands;
  reports: ReportFiles;
  /** Unset if no run can have any. */
  conditions: Conditions | undefined;
  /** Gives a text with the checkout's paths as they are here. */
  toSite: (text: string) => string;
}

/** The settings that name paths, for a run in the copy. */
export function settingsIn(
  { commands, reports }: Pick<Settings, 'commands' | 'reports'>,
  { cwd: workingDirectory, relocation: { toCopy, inScript } }: PrivateCopy,
): Pick<Settings, 'commands' | 'reports'> {
  const script = (text: string | undefined) => text && inScript(text);
  const { shell, argv } = commands;
  return {
    commands: {
      ...commands,
      workingDirectory,
      shell: { program: toCopy(shell.program), args: shell.args.map(inScript) },
      argv: argv.map((word, at) => (/^-\w*c$/.test(argv[at - 1] ?? '') ? inScript : toCopy)(word)),
      command: script(commands.command),
      rerunCommand: script(commands.rerunCommand),
      resetCommand: script(commands.resetCommand),
      buildCommand: script(commands.buildCommand),
    },
    reports: {
      workingDirectory,
      testReports: reports.testReports?.map(toCopy),
      qualityReport: reports.qualityReport && toCopy(reports.qualityReport),
    },
  };
}

/** A title may hold a path too, as a parameter of its test. */
export function withPaths<T extends Pick<Test, 'suite' | 'title' | 'file' | 'selector'>>(
  test: T,
  move: (text: string) => string,
): T {
  const { suite, title, file, selector } = test;
  const moved = { suite: move(suite), title: move(title), file: file && move(file) };
  return { ...test, ...moved, selector: selector && move(selector) };
}

function runWithPaths(run: TestRun, move: (text: string) => string): TestRun {
  const moved = (failure: Failure) => {
    const { name, message, trace } = failure;
    return {
      ...withPaths(failure, move),
      name: move(name),
      message: move(message),
      trace: move(trace),
    };
  };
  const movedTest = (test: Test): Test => {
    const samples = test.samples?.map((failure) => failure && moved(failure));
    return { ...withPaths(test, move), ...(samples && { samples }) };
  };
  const failures = [...run.failures.values()].map(moved);
  return {
    ...run,
    tests: new Map([...run.tests].map(([name, test]) => [move(name), movedTest(test)])),
    failures: new Map(failures.map((failure) => [failure.name, failure])),
  };
}

/** What a run in the copy has shown, as if it had been in the checkout. */
export function asInCheckout(seen: Observation, { relocation }: PrivateCopy): Observation {
  const { tests, log } = seen;
  const move = relocation.fromCopy;
  const read =
    tests?.state === 'read' ? { ...tests, value: runWithPaths(tests.value, move) } : tests;
  const lapses = seen.lapses?.map(({ file, title, ...lapse }) => {
    return { ...lapse, file: file && move(file), title: title && move(title) };
  });
  return { ...seen, lapses, tests: read, log: move(log), inCopy: true };
}
