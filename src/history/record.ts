import { signatureOf } from '../gate/errors.js';
import { ABSENT, markFor, MARKS, vouches, type Origin } from '../gate/memory.js';
import type { Tally } from '../gate/tally.js';
import type { AttemptResult, GateResult, Verdict } from '../result/schema.js';
import type { Secrets } from '../secrets/secrets.js';
import { fingerprint, packSet } from './fingerprints.js';
import {
  byName,
  resultsOf,
  type GateHistory,
  type History,
  type Latest,
  type PastTest,
} from './format.js';
import { pruneGate, pruneGates } from './prune.js';
import { storedTests, type StoredTests } from './redacted-names.js';
import { withTriggers, type Searched } from './triggers.js';

const MAX_ERRORS = 10;

/** A finished run, as history takes it in. */
export interface Finished {
  gate: GateResult['gate'];
  origin: Origin;
  at: Date;
  verdict: Verdict & Searched;
  attempts: Pick<AttemptResult, 'exitCode' | 'durationMs'>[];
  tally: Tally;
  secrets?: Secrets;
}

const exactCommit = ({ commit, edited }: Origin) => (edited ? '' : commit);

const isWitness = (origin: Origin) =>
  vouches({ branch: origin.branch, pullRequest: Boolean(origin.pullRequest) }, origin);

function latestOf(tally: StoredTests, origin: Origin): Latest {
  const packed = { passed: [] as number[], failed: [] as number[] };
  for (const name of tally.names) {
    const result = tally.inSuite(name);
    if (result) packed[result].push(fingerprint(name));
  }
  for (const [name, { failure, outcome }] of tally.findings) {
    if (failure.kind === 'outside' && outcome === 'failed') packed.failed.push(fingerprint(name));
  }
  return {
    branch: origin.branch,
    commit: exactCommit(origin),
    passed: packSet(packed.passed),
    failed: packSet(packed.failed),
  };
}

function addMarks(
  { runs, tests, latest }: GateHistory,
  tally: StoredTests,
  origin: Origin,
): PastTest[] {
  const sameCode = latest.find(
    ({ branch, commit }) => branch === origin.branch && commit && commit === exactCommit(origin),
  );
  const before = sameCode && !origin.pullRequest ? resultsOf(sameCode) : undefined;

  const known = byName(tests);
  for (const [name, { failure }] of tally.findings) {
    if (failure.kind === 'outside' || known.has(name)) continue;
    known.set(name, { name, marks: ABSENT.repeat(runs.length) });
  }
  return [...known].map(([name, test]) => {
    const finding = tally.findings.get(name);
    // Only a test that is failing now, or has just stopped, can have changed its mind.
    const settled = !finding && !test.marks.includes(MARKS.failed);
    const mark = markFor(
      finding?.diagnosis,
      tally.inSuite(name),
      settled ? undefined : before?.resultOf(name),
    );
    const marked = { ...test, marks: test.marks + mark };
    // As a change cannot make its own flake known, it cannot make its own error known.
    if (!finding || mark !== MARKS.flaky || !isWitness(origin)) return marked;
    const error = fingerprint(signatureOf(finding.failure.message));
    return {
      ...marked,
      errors: [...new Set([error, ...(test.errors ?? [])])].slice(0, MAX_ERRORS),
    };
  });
}

export function recordRun(history: History, run: Finished): History {
  const { gate, origin, tally, attempts } = run;
  const old = history.gates[gate.id] ?? { label: '', runs: [], tests: [], latest: [] };
  const stored = storedTests(tally, run.secrets);
  const setsBase = tally.isComplete && !origin.pullRequest;
  // A name may have been stored before its secret was known.
  const marked = addMarks(old, stored, origin).filter(({ name }) => !run.secrets?.areIn(name));
  const updated = {
    ...old,
    label: gate.label,
    runs: [
      ...old.runs,
      {
        at: run.at.toISOString(),
        commit: origin.commit,
        branch: origin.branch,
        pullRequest: origin.pullRequest !== undefined,
        status: run.verdict.status,
        passed: run.verdict.passed,
        exitCodes: attempts.map(({ exitCode }) => exitCode),
        named: tally.hasReports,
        rerunMs: attempts.slice(1).reduce((sum, { durationMs }) => sum + durationMs, 0),
      },
    ],
    tests: withTriggers(marked, run.verdict, isWitness(origin), run.secrets),
    latest: setsBase
      ? [latestOf(stored, origin), ...old.latest.filter(({ branch }) => branch !== origin.branch)]
      : old.latest,
  };
  const gates = { ...history.gates, [gate.id]: pruneGate(updated, origin.defaultBranch) };
  return { ...history, gates: pruneGates(gates) };
}
