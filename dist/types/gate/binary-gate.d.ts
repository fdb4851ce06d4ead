export declare const GATE_STATUSES: readonly ["GREEN", "RED", "REGRESSION", "QUALITY"];
export type GateStatus = (typeof GATE_STATUSES)[number];
export type ExitCodeMap = Readonly<Record<number, GateStatus>>;
export interface QualityReport {
    score: number;
    issues: {
        path: string;
        message: string;
        line?: number;
    }[];
}
export type Evaluation = {
    status: 'GREEN';
} | {
    status: 'RED' | 'REGRESSION';
    exitCode: number;
} | {
    status: 'RED';
    reason: 'PROCESS_KILLED';
} | {
    status: 'QUALITY';
    metrics: QualityReport | null;
};
export interface EvaluateOptions {
    /** Overlays the default map: 0 GREEN, 2 REGRESSION, 3 QUALITY, anything else RED. */
    exitCodeMap?: ExitCodeMap;
    qualityReport?: QualityReport;
}
/** Turns an exit code into a status. `null` is a process that was killed. */
export declare function evaluate(exitCode: number | null, options?: EvaluateOptions): Evaluation;
