import { GATE_STATUSES } from './binary-gate.js';

// Apart from the result's schemas, which a run needs only as types and so never has to build.

export const MODES = ['run', 'aggregate', 'event'] as const;
export type Mode = (typeof MODES)[number];

export const STATUSES = [...GATE_STATUSES, 'FLAKY_POTENTIAL', 'FAILED_FLAKY_TEST'] as const;
