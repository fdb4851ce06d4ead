import type { GateResult, Member, Reason, Verdict } from '../result/schema.js';
import type { NamePattern } from '../gate/tests.js';
import { CAUSES, type Cause } from '../gate/vocabulary.js';

/** A member before the `allowed-*` lists are applied. */
export interface Candidate extends Omit<Member, 'effect'> {
  /** A check is `unseen` at first and `absent` after 60 s. `missing`: there is no result to read. */
  standing:
    'passed' | 'failed' | 'skipped' | 'ignored' | 'pending' | 'unseen' | 'absent' | 'missing';
  /** Another name that the lists may know it by. */
  alias?: string;
  /** Set for a gap in a suite. */
  reason?: Reason;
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

/** A gap in a suite is the reason even beside the job that failed for it, but not beside a failed leg. */
function reasonOver(blocking: Candidate[]): Reason | null {
  const gap = blocking.find(({ reason }) => reason)?.reason;
  const others = blocking.filter(({ standing, reason }) => standing !== 'missing' && !reason);
  if (gap) return others.every(({ kind }) => kind === 'job') ? gap : null;
  return others.length === 0 ? 'MISSING_MEMBER' : null;
}

export function decideAggregate(
  candidates: Candidate[],
  allowances: Allowances,
  fault: Reason | null,
): Verdict {
  const red = (reason: Reason | null): Verdict => ({ status: 'RED', passed: false, reason });
  if (fault) return red(fault);
  const blocking = candidates.filter((candidate) => effectOf(candidate, allowances) === 'blocks');
  if (blocking.length > 0) return red(reasonOver(blocking));
  if (awaited(judgeMembers(candidates, allowances)).length > 0) return red('WAIT_TIMEOUT');
  if (candidates.every(({ standing }) => standing === 'absent')) return red('NO_MEMBERS');
  return { status: 'GREEN', passed: true, reason: null };
}

/** The cause over all that blocks, if any leg has one. */
export function causeOver(members: Member[]): Cause | null {
  return causeAmong(members.filter(({ effect }) => effect === 'blocks'));
}

/** One with no cause is of unknown cause. */
export function causeAmong(blocked: Pick<Member, 'cause'>[]): Cause | null {
  const causes = blocked.map(({ cause }) => cause);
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

export function resultCandidate(result: GateResult): Candidate {
  const { gate, status, passed, reason, cause, problems } = result;
  return {
    name: gate.label,
    alias: gate.name,
    kind: 'result-file',
    outcome: [status, reason].filter(Boolean).join(', '),
    standing: passed ? 'passed' : 'failed',
    cause,
    detail: reason === 'INVALID_INPUT' ? (problems[0] ?? '') : '',
    url: null,
  };
}

/** A glob that matches no result file, or a file that cannot be read. */
export function missingResult(name: string, outcome: string, detail: string): Candidate {
  return { name, kind: 'result-file', outcome, standing: 'missing', detail, url: null };
}
