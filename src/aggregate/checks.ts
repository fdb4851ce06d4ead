import type { Candidate } from './members.js';
import { currentAttempts, newerRuns, replacementOf } from './replaced.js';
import { blocks, type Meaning } from '../events/conclusions.js';
import type { NamePattern } from '../gate/tests.js';

export interface CheckRun {
  id: number;
  name: string;
  app: number | undefined;
  suite: number | undefined;
  startedAt: string | null;
  completedAt: string | null;
  completed: boolean;
  /** The conclusion of a completed check, otherwise its status. */
  outcome: string;
  meaning: Meaning;
  url: string;
}

export interface WorkflowRun extends Pick<
  CheckRun,
  'name' | 'suite' | 'completed' | 'outcome' | 'meaning'
> {
  workflow: number;
  /** Its event and branch. A newer run of the same workflow and trigger replaces it. */
  trigger: string;
  /** The gate is one of its jobs. */
  own: boolean;
}

/** What aggregate mode needs of GitHub. A call that fails throws an error that names the fix. */
export interface ChecksApi {
  /** Fills in the workflow's `checkedCommit`, where the event does not name it. */
  lookUpJudgedCommit(): Promise<void>;
  /** `requests` is how many requests have counted against the rate limit so far. */
  listChecks(until: number): Promise<{ checks: CheckRun[]; requests: number }>;
  /** Undefined if the token may not read them. */
  listWorkflowRuns(until: number): Promise<WorkflowRun[] | undefined>;
}

export interface Poll {
  checks: CheckRun[];
  /** Newest first. Empty if they were not asked for, or may not be read. */
  workflowRuns: WorkflowRun[];
  /** The gate's own check run. */
  ownId: number;
  waitedMs: number;
}

type Suites = Set<number | undefined>;

const ABSENT_AFTER_MS = 60_000;

const hasFailed = (run: CheckRun | WorkflowRun) => run.completed && blocks(run.meaning);
const suitesOf = (runs: { suite: number | undefined }[]): Suites =>
  new Set(runs.map(({ suite }) => suite));
const keyOf = ({ app, suite, name }: CheckRun) => JSON.stringify([app, suite, name]);
const isGlob = ({ text }: NamePattern) => /[*?]/.test(text);

/** What one poll shows of the checks that the patterns name. */
export class MatchedChecks {
  /** The suites of the gate's own workflow. */
  private readonly ownSuites: Suites;
  private readonly ownName: string | undefined;
  /** Each check at its latest attempt, less the gate's own. */
  private readonly others: CheckRun[];
  /** Those that a pattern names, and that no newer workflow run has replaced. */
  private readonly matched: CheckRun[];
  /** The latest attempts of the checks that had failed before. */
  private readonly retried: CheckRun[];
  private readonly failedSuites: Suites;

  constructor(
    private readonly patterns: NamePattern[],
    private readonly poll: Poll,
  ) {
    const { checks, workflowRuns, ownId } = poll;
    const own = checks.filter(({ id }) => id === ownId);
    const workflow = workflowRuns.find((run) => run.own)?.workflow;
    this.ownSuites = suitesOf([...own, ...workflowRuns.filter((run) => run.workflow === workflow)]);
    this.ownName = own[0]?.name;

    const byKey = new Map<string, CheckRun[]>();
    for (const check of checks.toSorted((a, b) => a.id - b.id)) {
      byKey.set(keyOf(check), [...(byKey.get(keyOf(check)) ?? []), check]);
    }
    const current = new Set([...byKey.values()].flatMap((all) => currentAttempts(all, hasFailed)));
    this.others = [...current].filter(
      ({ name, suite }) => !(name === this.ownName && this.ownSuites.has(suite)),
    );
    this.matched = this.others.filter(
      (check) =>
        patterns.some((pattern) => pattern.matches(check.name)) &&
        replacementOf(check, this.others, workflowRuns) !== 'replaced',
    );
    const keys = new Set(checks.filter((run) => hasFailed(run) && !current.has(run)).map(keyOf));
    this.retried = this.others.filter((run) => keys.has(keyOf(run)));
    this.failedSuites = suitesOf(this.others.filter(hasFailed));
  }

  /** Whether the checks alone may mislead, so that the commit's workflow runs should be read. */
  get needsWorkflowRuns(): boolean {
    const hasNamesake = (check: CheckRun) =>
      this.matched.some(({ name, suite }) => name === check.name && suite !== check.suite);
    return (
      this.patterns.some(isGlob) ||
      this.retriedSuites().size > 0 ||
      this.matched.some(({ name }) => name === this.ownName) ||
      this.blocking().some(hasNamesake)
    );
  }

  /** Whether a check blocks. A newer run, which has no check yet, may be about to replace it. */
  get anyBlocks(): boolean {
    return this.blocking().length > 0;
  }

  candidates(): Candidate[] {
    const retrying = suitesOf(this.retried.filter(({ completed }) => !completed));
    return [
      ...this.matched.map((check) =>
        this.withNewerRun(check, toCandidate(check, this.failedSuites, retrying)),
      ),
      ...this.unmatched(),
      ...this.runsBeyondChecks(),
    ];
  }

  private blocking(): CheckRun[] {
    return this.matched.filter(
      (check) =>
        hasFailed(check) || (check.outcome === 'skipped' && this.failedSuites.has(check.suite)),
    );
  }

  private withNewerRun(check: CheckRun, candidate: Candidate): Candidate {
    if (candidate.standing !== 'failed' && candidate.standing !== 'skipped') return candidate;
    const replacement = replacementOf(check, this.others, this.poll.workflowRuns);
    if (replacement === 'undecided') {
      return { ...candidate, standing: 'pending', detail: 'A newer run may yet start this job.' };
    }
    const detail = 'A newer run did not run this job, so this result stands. Re-run it.';
    return replacement === 'skipped' ? { ...candidate, detail } : candidate;
  }

  private retriedSuites(): Suites {
    const matched = suitesOf(this.matched);
    return suitesOf(this.retried.filter(({ suite }) => matched.has(suite)));
  }

  private unmatched(): Candidate[] {
    return this.patterns
      .filter((pattern) => !this.matched.some(({ name }) => pattern.matches(name)))
      .map(({ text }) => ({
        name: text,
        kind: 'check',
        outcome: 'not found',
        standing: this.poll.waitedMs >= ABSENT_AFTER_MS ? 'absent' : 'unseen',
        detail: 'No check on this commit has such a name.',
        url: null,
      }));
  }

  /**
   * Workflow runs that may hold more than their checks show. A job gets its check only when its
   * `needs` are done, and of two jobs with one name the second looks like a re-run of the first.
   */
  private runsBeyondChecks(): Candidate[] {
    const { workflowRuns } = this.poll;
    const retried = this.retriedSuites();
    const isUnexplained = (run: WorkflowRun) =>
      hasFailed(run) &&
      !this.failedSuites.has(run.suite) &&
      newerRuns(run.suite, workflowRuns).every(({ outcome }) => outcome === 'skipped');
    return workflowRuns
      .filter(({ suite }) => !this.ownSuites.has(suite))
      .filter(({ suite }) => retried.has(suite) || this.patterns.some(isGlob))
      .filter((run) => !run.completed || isUnexplained(run))
      .map(({ name, completed, outcome }) => ({
        name: `workflow ${name}`,
        kind: 'check',
        outcome,
        standing: completed ? 'failed' : 'pending',
        detail: completed
          ? 'It failed, and no check shows why.'
          : 'It may yet start jobs that match.',
        url: null,
      }));
  }
}

function toCandidate(check: CheckRun, failed: Suites, retrying: Suites): Candidate {
  const { name, outcome, url, meaning, suite } = check;
  const as = (standing: Candidate['standing'], detail = ''): Candidate => ({
    name,
    kind: 'check',
    outcome,
    url,
    standing,
    detail,
  });
  if (!check.completed) return as('pending');
  if (meaning === 'unknown') return as('failed', 'The conclusion is none that the gate knows.');
  if (meaning === 'GateFailed') return as('failed');
  if (meaning === 'GatePassed') return as('passed');
  if (outcome !== 'skipped') return as('ignored');
  if (failed.has(suite)) return as('skipped', 'Skipped in a run in which a job failed.');
  return retrying.has(suite)
    ? as('pending', 'Skipped after a failure that is being re-run.')
    : as('ignored');
}
