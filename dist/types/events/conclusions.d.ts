export type GateEventType = 'GatePassed' | 'GateFailed';
/** What a conclusion means for a gate. */
export type Meaning = GateEventType | 'ignored' | 'unknown';
export declare const FAILING_CONCLUSIONS: readonly ["failure", "timed_out", "cancelled", "action_required"];
export declare class UnknownConclusionError extends Error {
    readonly conclusion: string;
    readonly name = "UnknownConclusionError";
    constructor(conclusion: string);
}
export declare function meaningOf(conclusion: string): Meaning;
/** The event for a check run's conclusion, or null for one that neither passes nor blocks. */
export declare function mapCheckRunConclusion(conclusion: string, onIgnored?: (conclusion: string, reason: 'non_blocking') => void): GateEventType | null;
export declare function blocks(meaning: Meaning): boolean;
