export type GateEventType = 'GatePassed' | 'GateFailed';

/** What a conclusion means for a gate. */
export type Meaning = GateEventType | 'ignored' | 'unknown';

export const FAILING_CONCLUSIONS = [
  'failure',
  'timed_out',
  'cancelled',
  'action_required',
] as const;
const IGNORED_CONCLUSIONS = ['neutral', 'skipped', 'stale'];

export class UnknownConclusionError extends Error {
  override readonly name = 'UnknownConclusionError';

  constructor(readonly conclusion: string) {
    const known = ['success', ...FAILING_CONCLUSIONS, ...IGNORED_CONCLUSIONS].join(', ');
    super(`Unknown check run conclusion ${JSON.stringify(conclusion)}. Known: ${known}.`);
  }
}

export function meaningOf(conclusion: string): Meaning {
  if (conclusion === 'success') return 'GatePassed';
  if (FAILING_CONCLUSIONS.some((failing) => failing === conclusion)) return 'GateFailed';
  return IGNORED_CONCLUSIONS.includes(conclusion) ? 'ignored' : 'unknown';
}

/** The event for a check run's conclusion, or null for one that neither passes nor blocks. */
export function mapCheckRunConclusion(
  conclusion: string,
  onIgnored?: (conclusion: string, reason: 'non_blocking') => void,
): GateEventType | null {
  const meaning = meaningOf(conclusion);
  if (meaning === 'unknown') throw new UnknownConclusionError(conclusion);
  if (meaning !== 'ignored') return meaning;
  onIgnored?.(conclusion, 'non_blocking');
  return null;
}

export function blocks(meaning: Meaning): boolean {
  return meaning === 'GateFailed' || meaning === 'unknown';
}
