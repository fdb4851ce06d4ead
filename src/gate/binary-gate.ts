// REQ: TAS-041

export const GATE_STATUSES = ['GREEN', 'RED', 'REGRESSION', 'QUALITY'] as const;
export type GateStatus = (typeof GATE_STATUSES)[number];

export type ExitCodeMap = Readonly<Record<number, GateStatus>>;

export interface QualityReport {
  score: number;
  issues: { path: string; message: string; line?: number }[];
}

export type Evaluation =
  | { status: 'GREEN' }
  | { status: 'RED' | 'REGRESSION'; exitCode: number }
  | { status: 'RED'; reason: 'PROCESS_KILLED' }
  | { status: 'QUALITY'; metrics: QualityReport | null };

export interface EvaluateOptions {
  /** Overlays the default map: 0 GREEN, 2 REGRESSION, 3 QUALITY, anything else RED. */
  exitCodeMap?: ExitCodeMap;
  qualityReport?: QualityReport;
}

const DEFAULT_MAP: ExitCodeMap = { 0: 'GREEN', 2: 'REGRESSION', 3: 'QUALITY' };

/** Turns an exit code into a status. `null` is a process that was killed. */
export function evaluate(exitCode: number | null, options: EvaluateOptions = {}): Evaluation {
  const { exitCodeMap = {}, qualityReport } = options;
  for (const [code, status] of Object.entries(exitCodeMap)) {
    if (!GATE_STATUSES.includes(status)) {
      throw new TypeError(
        `exitCodeMap gives ${JSON.stringify(status)} for exit code ${code}. Use one of ${GATE_STATUSES.join(', ')}.`,
      );
    }
  }
  if (qualityReport) return { status: 'QUALITY', metrics: qualityReport };
  if (exitCode === null) return { status: 'RED', reason: 'PROCESS_KILLED' };

  const status = exitCodeMap[exitCode] ?? DEFAULT_MAP[exitCode] ?? 'RED';
  if (status === 'GREEN') return { status };
  if (status === 'QUALITY') return { status, metrics: null };
  return { status, exitCode };
}
