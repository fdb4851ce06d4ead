import type { Candidate } from './aggregate.js';
import type { NamePattern } from './tests.js';
/** What a conclusion means for a gate. */
export type Meaning = 'GatePassed' | 'GateFailed' | 'ignored' | 'unknown';
export interface CheckRun {
    id: number;
    name: string;
    app: number | undefined;
    suite: number | undefined;
    completed: boolean;
    /** The conclusion of a completed check, otherwise its status. */
    outcome: string;
    meaning: Meaning;
    url: string;
}
export interface WorkflowRun {
    suite: number | undefined;
    workflow: number;
    name: string;
    completed: boolean;
}
export interface Poll {
    checks: CheckRun[];
    workflowRuns: WorkflowRun[];
    /** The gate's own check run. */
    ownId: number;
    waitedMs: number;
}
export declare function blocks(meaning: Meaning): boolean;
/** Whether the commit's workflow runs could change what the check runs alone say. */
export declare function needsWorkflowRuns(patterns: NamePattern[], poll: Poll): boolean;
export declare function checkCandidates(patterns: NamePattern[], poll: Poll): Candidate[];
