import { byUrgency, countFindings } from '../gate/findings.js';
import type {
  Finding,
  GateResult,
  Member,
  Reason,
  Tests,
  Verdict,
  Trigger,
} from '../result/schema.js';
import { slowestOf, type NamePattern } from '../gate/tests.js';
import { CAUSES, type Cause } from '../gate/vocabulary.js';

/** A member before the `allowed-*` lists are applied. */
export interface Candidate extends Omit<Member, 'effect'> {
  /** A check is `unseen` at first and `absent` after 60 s. `missing`: there is no result to read. */
  standing:
    'passed' | 'failed' | 'skipped' | 'ignored' | 'pending' | 'unseen' | 'absent' | 'missing';
  /** Another name that the lists may know it by. */
  alias?: string;
}

export interface Allowances {
  allowedFailures: NamePattern[];
  allowedSkips: NamePattern[];
}

function names(pattern: NamePattern, { name, alias = name }: Candidate): boolean {
  return pattern.matches(name) || pattern.matches(alias);
}

function effectOf(candidate: Candidate, allowances: Allowances): Member['effect'] {
  const listed = (list: NamePattern[]) => list.some((pattern) => names(pattern, candidate));
  const mayFail = listed(allowances.allowedFailures);
  const maySkip = mayFail || listed(allowances.allowedSkips);
  const effects: Record<Candidate['standing'], Member['effect']> = {
    passed: 'passes',
    ignored: 'ignored',
    failed: mayFail ? 'forgiven' : 'blocks',
    skipped: maySkip ? 'forgiven' : 'blocks',
    pending: mayFail ? 'forgiven' : 'waiting',
    unseen: 'waiting',
    absent: maySkip ? 'forgiven' : 'waiting',
    missing: 'blocks',
  };
  return effects[candidate.standing];
}

const ORDER: Member['effect'][] = ['blocks', 'waiting', 'forgiven', 'ignored', 'passes'];

/** The members, blocking ones first. */
export function judgeMembers(candidates: Candidate[], allowances: Allowances): Member[] {
  return candidates
    .map((candidate) => {
      const { name, kind, outcome, detail, url, cause } = candidate;
      return { name, kind, outcome, effect: effectOf(candidate, allowances), detail, url, cause };
    })
    .sort((a, b) => ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect));
}

/** The members worth waiting for: none, once any blocks. */
export function awaited(members: Member[]): Member[] {
  if (members.some(({ effect }) => effect === 'blocks')) return [];
  return members.filter(({ effect }) => effect === 'waiting');
}

export function decideAggregate(
  candidates: Candidate[],
  allowances: Allowances,
  fault: Reason | null,
): Verdict {
  const red = (reason: Reason | null): Verdict => ({ status: 'RED', passed: false, reason });
  if (fault) return red(fault);
  const blocking = candidates.filter((candidate) => effectOf(candidate, allowances) === 'blocks');
  if (blocking.length > 0) {
    return red(blocking.every(({ standing }) => standing === 'missing') ? 'MISSING_MEMBER' : null);
  }
  if (awaited(judgeMembers(candidates, allowances)).length > 0) return red('WAIT_TIMEOUT');
  if (candidates.every(({ standing }) => standing === 'absent')) return red('NO_MEMBERS');
  return { status: 'GREEN', passed: true, reason: null };
}

/** The cause over all that blocks, if any leg has one. A member with none is of unknown cause. */
export function causeOver(members: Member[]): Cause | null {
  const causes = members.filter(({ effect }) => effect === 'blocks').map(({ cause }) => cause);
  if (!causes.some(Boolean)) return null;
  const known = causes.map((cause) => CAUSES.find((word) => word === cause) ?? 'UNKNOWN');
  return CAUSES.find((cause) => known.includes(cause)) ?? null;
}

export function unusedPatterns(list: NamePattern[], candidates: Candidate[]): string[] {
  return list
    .filter((pattern) => !candidates.some((candidate) => names(pattern, candidate)))
    .map(({ text }) => text);
}

export function jobCandidate(name: string, result: string): Candidate {
  const unsuccessful = result === 'skipped' ? 'skipped' : 'failed';
  const standing = result === 'success' ? 'passed' : unsuccessful;
  return { name, kind: 'job', outcome: result, standing, detail: '', url: null };
}

export function resultCandidate({ gate, status, passed, reason, cause }: GateResult): Candidate {
  return {
    name: gate.label,
    alias: gate.name,
    kind: 'result-file',
    outcome: [status, reason].filter(Boolean).join(', '),
    standing: passed ? 'passed' : 'failed',
    cause,
    detail: '',
    url: null,
  };
}

/** A glob that matches no result file, or a file that cannot be read. */
export function missingResult(name: string, outcome: string, detail: string): Candidate {
  return { name, kind: 'result-file', outcome, standing: 'missing', detail, url: null };
}

/** One list of tests over all legs. A test that failed on any leg is failed. */
export function mergeTests(results: GateResult[]): Tests | null {
  const legs = results.flatMap(({ gate, tests }) => (tests ? [{ ...tests, gate }] : []));
  if (legs.length === 0) return null;
  const merged = new Map<string, Finding>();
  const ofAllLegs = legs.flatMap(({ gate, findings }) =>
    findings.map((finding) => ({ ...finding, legs: [gate.label] })),
  );
  for (const finding of ofAllLegs.sort(byUrgency)) {
    const worst = merged.get(finding.name);
    if (!worst) merged.set(finding.name, finding);
    else worst.legs.push(...finding.legs);
  }
  const findings = [...merged.values()];
  return {
    passed: legs.reduce((sum, leg) => sum + leg.passed, 0),
    skipped: legs.reduce((sum, leg) => sum + leg.skipped, 0),
    ...countFindings(findings),
    findings,
    slowest: slowestOf(legs.flatMap((leg) => leg.slowest)),
    command: null,
  };
}

/** The legs' triggers. One that several have found is listed once. */
export function mergeTriggers(results: GateResult[]): Trigger[] {
  const merged = new Map<string, Trigger & { legs: string[] }>();
  for (const { gate, triggers = [] } of results) {
    for (const trigger of triggers) {
      const key = JSON.stringify([trigger.test, trigger.condition]);
      const first = merged.get(key) ?? { ...trigger, legs: [] };
      first.legs.push(gate.label);
      merged.set(key, first);
    }
  }
  return [...merged.values()];
}
