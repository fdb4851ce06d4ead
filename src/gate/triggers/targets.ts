// Which tests are searched for a trigger.
import type { Inquiry } from '../causes/explain.js';
import type { Comparison, NoBase } from '../comparison.js';
import type { Condition } from '../conditions.js';
import { fullRuns, type Evidence } from '../evidence.js';
import { findingsOf, type Finding } from '../findings.js';
import { leavesSome } from '../share.js';
import { hasRun, testsIn, type Failure, type NamedTest, type NamePattern } from '../tests.js';
import type { Decision } from '../verdict.js';

export interface Target {
  /** Null for the command as a whole. */
  test: NamedTest | null;
  /** What it has really failed with in this run. */
  failures: Failure[];
}

export const WHOLE_COMMAND: Target = { test: null, failures: [] };

export const nameOf = ({ test }: Target) => test?.name ?? null;

/** The one that history has. Empty if it has none. */
export function knownTriggerOf({ test }: Target, { rules }: Evidence): Condition[] {
  return test ? rules.memory.triggerOf(test.name) : [];
}

/** Every test that ran in a full attempt. */
export function suiteOf(evidence: Evidence): NamedTest[] {
  const all = fullRuns(evidence).flatMap((run) => testsIn(run, hasRun));
  return [...new Map(all.map((test) => [test.name, test])).values()];
}

/** Go's functions that have subtests. One can fail by itself, as for a race between two of them. */
function parentsOf(evidence: Evidence): NamedTest[] {
  return fullRuns(evidence)
    .slice(0, 1)
    .flatMap(({ tests }) => [...tests])
    .flatMap(([name, { kind, ...test }]) =>
      kind === 'group' && test.runner === 'go' && !test.title.includes('/')
        ? { ...test, name }
        : [],
    );
}

/** Its later errors count only from full attempts: alone, it may fail for want of its set-up. */
function targetOf(test: NamedTest, finding: Finding | undefined, evidence: Evidence): Target {
  if (!finding) return { test, failures: [] };
  const inSuite = fullRuns(evidence).flatMap(({ failures }) => failures.get(test.name) ?? []);
  return { test, failures: [finding.failure, ...inSuite] };
}

/** The flakes that a run is blocked for. */
export function blockedFlakes(
  evidence: Evidence,
  { passed, status }: Decision,
  inquiry: Inquiry | undefined,
): Target[] {
  const isFlaky = status === 'FAILED_FLAKY_TEST';
  if (passed || !(isFlaky || inquiry?.explanations[0]?.cause === 'FLAKE')) return [];
  const flakes = findingsOf(evidence)
    .filter(({ quarantined, failure }) => !quarantined && !failure.kind)
    .filter(({ outcome }) => outcome === 'flaky' || !isFlaky);
  return flakes.length > 0
    ? flakes.map((finding) => targetOf(finding.failure, finding, evidence))
    : [WHOLE_COMMAND];
}

/** The known flakes that `allow-known` has let pass, though they failed again in the reruns. */
export function relapsedFlakes(evidence: Evidence, { passed }: Decision): Target[] {
  if (!passed || evidence.rules.onFlaky !== 'allow-known') return [];
  return findingsOf(evidence)
    .filter(({ quarantined, attempts }) => !quarantined && attempts.lastIndexOf('failed') > 0)
    .map((finding) => targetOf(finding.failure, finding, evidence));
}

export type HuntItem = NamePattern | 'known' | 'changed';

export interface Hunted {
  /** Those that are asked for by name, or as known flakes. */
  named: Target[];
  /** Those of the changed test files. */
  changed: Target[];
  /** The items that stand for no test. */
  unmatched: HuntItem[];
}

/** For `a/b/c`: `a`, `a/b` and itself. */
function beginningsOf(path: string, joint: string): string[] {
  const parts = path.split(joint);
  return parts.map((_, at) => parts.slice(0, at + 1).join(joint));
}

/** People know Go's subtests by a parent, and a test of pytest's by its id, its function or its class. */
function namesOf({ name, title, runner, file, selector }: NamedTest): string[] {
  if (runner === 'go') return [name, ...beginningsOf(title, '/')];
  if (runner !== 'pytest') return [name, title];
  // The path is absolute, and an id starts at whichever folder pytest was run in.
  const parts = String(file).split(/[\\/]/);
  const inFile = beginningsOf(String(selector), '::');
  const ids = parts.flatMap((_, at) => inFile.map((own) => `${parts.slice(at).join('/')}::${own}`));
  return [name, title, ...inFile, ...ids].flatMap((one) => [one, one.replace(/\[.*/s, '')]);
}

/** A title begins with its groups or modules, which whoever copies it from the test's own line does not have. */
function endingsOf({ title }: NamedTest): string[] {
  const words = title.split(/(?<= |::)/);
  return words.map((_, at) => words.slice(at).join(''));
}

function matching(pattern: NamePattern, tests: NamedTest[]): NamedTest[] {
  const by = (names: (test: NamedTest) => string[]) =>
    tests.filter((test) => names(test).some((name) => pattern.matches(name)));
  const named = by(namesOf);
  return named.length > 0 ? named : by(endingsOf);
}

export function huntedIn(
  items: HuntItem[],
  evidence: Evidence,
  base: Comparison | NoBase | undefined,
): Hunted {
  const suite = suiteOf(evidence);
  if (suite.length === 0 && !leavesSome(evidence.attempts[0]?.share)) {
    const unmatched = items.filter((item) => typeof item === 'string' || item.text !== '*');
    return {
      named: unmatched.length < items.length ? [WHOLE_COMMAND] : [],
      changed: [],
      unmatched,
    };
  }
  const { flakesOf } = evidence.rules.memory;
  const withParents = [...suite, ...parentsOf(evidence)];
  const testsFor = (item: HuntItem): NamedTest[] => {
    if (item === 'known') {
      return suite
        .filter(({ name }) => flakesOf(name) > 0)
        .sort((a, b) => flakesOf(b.name) - flakesOf(a.name));
    }
    if (item !== 'changed') return matching(item, withParents);
    if (!base || 'why' in base) return [];
    const paths = new Set([...base.changes.map(({ path }) => path), ...base.untracked]);
    return suite.filter((test) => paths.has(String(base.fileOf(test))));
  };
  const matches = items.map((item) => ({ item, tests: testsFor(item) }));
  const findings = new Map(findingsOf(evidence).map((found) => [found.failure.name, found]));
  const targetsOf = (isChanged: boolean) => {
    const tests = matches.flatMap(({ item, tests }) =>
      (item === 'changed') === isChanged ? tests : [],
    );
    return [...new Set(tests)].map((test) => targetOf(test, findings.get(test.name), evidence));
  };
  return {
    named: targetsOf(false),
    changed: targetsOf(true),
    unmatched: matches.flatMap(({ item, tests }) => (tests.length === 0 ? item : [])),
  };
}

/** The first of each name. */
export function distinct(targets: Target[]): Target[] {
  const seen = new Set<string | null>();
  return targets.filter((target) => seen.size < seen.add(nameOf(target)).size);
}
