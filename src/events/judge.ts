import { blocks, type Meaning } from './conclusions.js';
import type { Member, Verdict } from '../result/schema.js';

/** The verdict of event mode. */
export function decideEvent(meanings: Meaning[]): Verdict {
  if (meanings.includes('unknown')) {
    return { status: 'RED', passed: false, reason: 'UNKNOWN_CONCLUSION' };
  }
  if (meanings.includes('GateFailed')) return { status: 'RED', passed: false, reason: null };
  const passed = meanings.includes('GatePassed');
  return { status: passed ? 'GREEN' : null, passed, reason: null };
}

export const EVENT_EFFECTS: Record<Meaning, Member['effect']> = {
  GatePassed: 'passes',
  GateFailed: 'blocks',
  unknown: 'blocks',
  ignored: 'ignored',
};

/** A workflow run can fail to start, or be cancelled, with no job to show for it. */
export function jobsHideFailure(run: Meaning, jobs: Meaning[]): boolean {
  return blocks(run) && !jobs.some(blocks);
}
