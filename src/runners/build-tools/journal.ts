import { readFile } from 'node:fs/promises';
import path from 'node:path';

// The plug-ins of Maven, Gradle and dotnet do not see tests. Each build keeps a journal of its
// steps and of the reports that they wrote, in `<runner>/<ms since 1970>-…/journal`: a row a line,
// with tabs between the fields and form feeds for the line ends within one.

/** A Surefire or Failsafe execution, a Gradle test task, or a .NET test project. */
export interface Step {
  id: string;
  /** What finds the step again in another attempt. */
  key: string;
  classes: string[];
  sources: string[];
  /** `name` is the one that the tool gave the file. */
  reports: { file: string; name: string; at: number }[];
  /** It passed, and lists each try of a retried test as a case. */
  retried?: boolean;
}

export interface Journal {
  steps: Step[];
  /** Where the build asked the gate, or would have: a key, and the steps that it judges there. */
  verdicts: { key: string; ids: string[] }[];
  /** The key of the build as a whole. */
  key?: string;
  /** Failures of the build that are no test's. */
  errors: { suite: string; title: string; message: string }[];
  /** Steps whose results the tool took from an earlier build, with its word for that. */
  cached: string[];
  /** Steps that could not be narrowed. */
  whole: string[];
  fault?: string;
  /** It stops at a failure, so one may have left tests unrun. */
  failFast?: boolean;
  /** Undefined if the build never ended. */
  complete?: boolean;
}

const paths = (list: string) => list.split(path.delimiter).filter(Boolean);

export async function readJournal(folder: string): Promise<Journal> {
  const journal: Journal = { steps: [], verdicts: [], errors: [], cached: [], whole: [] };
  const text = await readFile(path.join(folder, 'journal'), 'utf8').catch(() => '');
  // What follows the last line end was cut off.
  for (const line of text.split('\n').slice(0, -1)) {
    const [kind, id = '', a = '', b = '', c = ''] = line.replaceAll('\f', '\n').split('\t');
    const step = journal.steps.findLast((candidate) => candidate.id === id);
    if (kind === 'step') {
      journal.steps.push({ id, key: a, classes: paths(b), sources: paths(c), reports: [] });
    }
    if (kind === 'report') step?.reports.push({ file: a, name: b, at: Number(c) });
    if (kind === 'verdict') journal.verdicts.push({ key: id, ids: a.split('\n') });
    if (kind === 'build') journal.key = id;
    if (kind === 'retried' && step) step.retried = true;
    if (kind === 'error') journal.errors.push({ suite: id, title: a, message: b });
    if (kind === 'cached') journal.cached.push(`\`${id}\` (${a})`);
    if (kind === 'whole') journal.whole.push(`\`${id}\``);
    if (kind === 'fault') journal.fault ??= id;
    if (kind === 'fail-fast') journal.failFast = true;
    if (kind === 'end') journal.complete = id === 'whole';
  }
  return journal;
}
