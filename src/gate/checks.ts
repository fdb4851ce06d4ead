import type { Candidate } from './aggregate.js';
import type { NamePattern } from './tests.js';

/** What a conclusion means for a gate. */
export type Meaning = 'GatePassed' | 'GateFailed' | 'ignored' | 'unknown';

export interface CheckRun {
  id: number;
  name: string;
  app: number | undefined;
  suite: number | undefined;
  completed: boolean;
  /** The conclusion of a completed check, otherwise its status. */
  outcome: string;
  meaning: Meaning;
  url: string;
}

export interface WorkflowRun {
  suite: number | undefined;
  workflow: number;
  name: string;
  completed: boolean;
}

export interface Poll {
  checks: CheckRun[];
  workflowRuns: WorkflowRun[];
  /** The gate's own check run. */
  ownId: number;
  waitedMs: number;
}

const ABSENT_AFTER_MS = 60_000;

function keyOf({ app, suite, name }: CheckRun): string {
  return JSON.stringify([app, suite, name]);
}

export function blocks(meaning: Meaning): boolean {
  return meaning === 'GateFailed' || meaning === 'unknown';
}

function ownWorkflowSuites({ checks, workflowRuns, ownId }: Poll): Set<number | undefined> {
  const suites = checks.filter(({ id }) => id === ownId).map(({ suite }) => suite);
  const workflow = workflowRuns.find(({ suite }) => suites.includes(suite))?.workflow;
  const siblings = workflowRuns.filter((run) => run.workflow === workflow);
  return new Set([...suites, ...siblings.map(({ suite }) => suite)]);
}

/** Each check at its latest attempt, less the gate's own in any run of its workflow. */
function othersIn(poll: Poll): CheckRun[] {
  const ownName = poll.checks.find(({ id }) => id === poll.ownId)?.name;
  const ownSuites = ownWorkflowSuites(poll);
  const oldestFirst = poll.checks.toSorted((a, b) => a.id - b.id);
  const latest = new Map(oldestFirst.map((check) => [keyOf(check), check]));
  return [...latest.values()].filter(
    ({ name, suite }) => !(name === ownName && ownSuites.has(suite)),
  );
}

function toCandidate(check: CheckRun, failedSuites: Set<number | undefined>): Candidate {
  const { name, outcome, url } = check;
  const base = { name, kind: 'check', outcome, url, detail: '' } as const;
  if (!check.completed) return { ...base, standing: 'pending' };
  if (check.meaning === 'unknown') {
    return { ...base, standing: 'failed', detail: 'The conclusion is none that the gate knows.' };
  }
  if (check.meaning === 'GateFailed') return { ...base, standing: 'failed' };
  if (outcome === 'skipped' && failedSuites.has(check.suite)) {
    return { ...base, standing: 'skipped', detail: 'Skipped in a run in which a job failed.' };
  }
  return { ...base, standing: check.meaning === 'GatePassed' ? 'passed' : 'ignored' };
}

function isGlob({ text }: NamePattern): boolean {
  return /[*?]/.test(text);
}

/** Whether the commit's workflow runs could change what the check runs alone say. */
export function needsWorkflowRuns(patterns: NamePattern[], poll: Poll): boolean {
  const ownName = poll.checks.find(({ id }) => id === poll.ownId)?.name;
  const namesake = othersIn(poll).some(
    ({ name }) => name === ownName && patterns.some((pattern) => pattern.matches(name)),
  );
  return namesake || patterns.some(isGlob);
}

export function checkCandidates(patterns: NamePattern[], poll: Poll): Candidate[] {
  const others = othersIn(poll);
  const matching = (list: NamePattern[]) =>
    others.filter(({ name }) => list.some((pattern) => pattern.matches(name)));
  const failed = others.filter(({ completed, meaning }) => completed && blocks(meaning));
  const failedSuites = new Set(failed.map(({ suite }) => suite));
  const placeholder = { kind: 'check', url: null } as const;

  const unmatched = patterns
    .filter((pattern) => matching([pattern]).length === 0)
    .map<Candidate>(({ text }) => ({
      ...placeholder,
      name: text,
      outcome: 'not found',
      standing: poll.waitedMs >= ABSENT_AFTER_MS ? 'absent' : 'pending',
      detail: 'No check on this commit has such a name.',
    }));

  // A job gets its check run only when its `needs` are done, so a glob may have more to match.
  const ownSuites = ownWorkflowSuites(poll);
  const globbed = new Set(matching(patterns.filter(isGlob)).map(({ suite }) => suite));
  const growing = poll.workflowRuns
    .filter(({ suite, completed }) => !completed && globbed.has(suite) && !ownSuites.has(suite))
    .map<Candidate>(({ name }) => ({
      ...placeholder,
      name: `workflow ${name}`,
      outcome: 'in_progress',
      standing: 'pending',
      detail: 'It may yet start jobs that match.',
    }));

  const matched = matching(patterns).map((check) => toCandidate(check, failedSuites));
  return [...matched, ...unmatched, ...growing];
}
