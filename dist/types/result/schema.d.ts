import * as z from 'zod/mini';
import { Checks, ExperimentResult, Explanation } from './experiments.js';
import { FlakeFix, Search, Trigger } from './triggers.js';
export type { Reason, Verdict } from '../gate/vocabulary.js';
export type { Checks, ExperimentResult, Explanation, FlakeFix, Search, Trigger };
export declare const Status: z.ZodMiniEnum<{
    GREEN: "GREEN";
    RED: "RED";
    REGRESSION: "REGRESSION";
    QUALITY: "QUALITY";
    FLAKY_POTENTIAL: "FLAKY_POTENTIAL";
    FAILED_FLAKY_TEST: "FAILED_FLAKY_TEST";
}>;
export type Status = z.infer<typeof Status>;
export declare const Next: z.ZodMiniEnum<{
    ADVANCE: "ADVANCE";
    RETRY: "RETRY";
    RUN_QUALITY_CHECKS: "RUN_QUALITY_CHECKS";
    ESCALATE: "ESCALATE";
}>;
export type Next = z.infer<typeof Next>;
export declare const QualityReportSchema: z.ZodMiniObject<{
    score: z.ZodMiniNumber<number>;
    issues: z.ZodMiniArray<z.ZodMiniObject<{
        path: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
        line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** `selected` runs only the failed tests; `confirming` is the full attempt that must follow. */
export declare const Scope: z.ZodMiniType<"full" | "selected" | "confirming", "full" | "selected" | "confirming", z.core.$ZodTypeInternals<"full" | "selected" | "confirming", "full" | "selected" | "confirming">>;
export declare const ReasonWord: z.ZodMiniType<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", z.core.$ZodTypeInternals<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION">>;
export declare const Cause: z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>;
export type Scope = z.infer<typeof Scope>;
declare const LeftBehind: z.ZodMiniObject<{
    path: z.ZodMiniString<string>;
    change: z.ZodMiniType<"deleted" | "changed" | "created", "deleted" | "changed" | "created", z.core.$ZodTypeInternals<"deleted" | "changed" | "created", "deleted" | "changed" | "created">>;
}, z.core.$strip>;
export type LeftBehind = z.infer<typeof LeftBehind>;
export declare const AttemptResult: z.ZodMiniObject<{
    number: z.ZodMiniInt;
    scope: z.ZodMiniType<"full" | "selected" | "confirming", "full" | "selected" | "confirming", z.core.$ZodTypeInternals<"full" | "selected" | "confirming", "full" | "selected" | "confirming">>;
    withoutPlugins: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    status: z.ZodMiniEnum<{
        GREEN: "GREEN";
        RED: "RED";
        REGRESSION: "REGRESSION";
        QUALITY: "QUALITY";
    }>;
    passed: z.ZodMiniBoolean<boolean>;
    reason: z.ZodMiniNullable<z.ZodMiniType<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", z.core.$ZodTypeInternals<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION">>>;
    exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
    signal: z.ZodMiniNullable<z.ZodMiniString<string>>;
    timedOut: z.ZodMiniBoolean<boolean>;
    durationMs: z.ZodMiniNumber<number>;
    directory: z.ZodMiniString<string>;
    leftBehind: z.ZodMiniArray<z.ZodMiniObject<{
        path: z.ZodMiniString<string>;
        change: z.ZodMiniType<"deleted" | "changed" | "created", "deleted" | "changed" | "created", z.core.$ZodTypeInternals<"deleted" | "changed" | "created", "deleted" | "changed" | "created">>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type AttemptResult = z.infer<typeof AttemptResult>;
/** Why a failure was rerun, or why it was not. */
declare const RerunDecision: z.ZodMiniObject<{
    granted: z.ZodMiniBoolean<boolean>;
    because: z.ZodMiniType<"always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", "always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", z.core.$ZodTypeInternals<"always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", "always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass">>;
    evidence: z.ZodMiniOptional<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        url: z.ZodMiniString<string>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type RerunDecision = z.infer<typeof RerunDecision>;
declare const FlakeCount: z.ZodMiniObject<{
    flaked: z.ZodMiniInt;
    runs: z.ZodMiniInt;
}, z.core.$strip>;
export type FlakeCount = z.infer<typeof FlakeCount>;
/** A test that failed at least once, or a failure outside any test. */
declare const Finding: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    kind: z.ZodMiniEnum<{
        outside: "outside";
        test: "test";
    }>;
    outcome: z.ZodMiniEnum<{
        flaky: "flaky";
        failed: "failed";
    }>;
    attempts: z.ZodMiniArray<z.ZodMiniEnum<{
        flaky: "flaky";
        absent: "absent";
        skipped: "skipped";
        passed: "passed";
        failed: "failed";
    }>>;
    repeats: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniEnum<{
        flaky: "flaky";
        absent: "absent";
        skipped: "skipped";
        passed: "passed";
        failed: "failed";
    }>>>;
    message: z.ZodMiniString<string>;
    isHarmless: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    trace: z.ZodMiniString<string>;
    location: z.ZodMiniNullable<z.ZodMiniObject<{
        file: z.ZodMiniString<string>;
        line: z.ZodMiniNullable<z.ZodMiniInt>;
    }, z.core.$strip>>;
    quarantined: z.ZodMiniBoolean<boolean>;
    label: z.ZodMiniNullable<z.ZodMiniType<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake", z.core.$ZodTypeInternals<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake">>>;
    newFailure: z.ZodMiniBoolean<boolean>;
    flakes: z.ZodMiniNullable<z.ZodMiniObject<{
        flaked: z.ZodMiniInt;
        runs: z.ZodMiniInt;
    }, z.core.$strip>>;
    legs: z.ZodMiniArray<z.ZodMiniString<string>>;
    diagnosis: z.ZodMiniOptional<z.ZodMiniType<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent", z.core.$ZodTypeInternals<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent">>>;
    otherErrors: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    errorOnBase: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    knownError: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
    cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
    polluters: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    culprits: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    hunks: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        path: z.ZodMiniString<string>;
        start: z.ZodMiniInt;
        end: z.ZodMiniInt;
        commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    smallest: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    brokenBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
    package: z.ZodMiniOptional<z.ZodMiniString<string>>;
    file: z.ZodMiniOptional<z.ZodMiniString<string>>;
    owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    expired: z.ZodMiniOptional<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type Finding = z.infer<typeof Finding>;
declare const Tests: z.ZodMiniObject<{
    passed: z.ZodMiniInt;
    failed: z.ZodMiniInt;
    skipped: z.ZodMiniInt;
    flaky: z.ZodMiniInt;
    findings: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        kind: z.ZodMiniEnum<{
            outside: "outside";
            test: "test";
        }>;
        outcome: z.ZodMiniEnum<{
            flaky: "flaky";
            failed: "failed";
        }>;
        attempts: z.ZodMiniArray<z.ZodMiniEnum<{
            flaky: "flaky";
            absent: "absent";
            skipped: "skipped";
            passed: "passed";
            failed: "failed";
        }>>;
        repeats: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniEnum<{
            flaky: "flaky";
            absent: "absent";
            skipped: "skipped";
            passed: "passed";
            failed: "failed";
        }>>>;
        message: z.ZodMiniString<string>;
        isHarmless: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        trace: z.ZodMiniString<string>;
        location: z.ZodMiniNullable<z.ZodMiniObject<{
            file: z.ZodMiniString<string>;
            line: z.ZodMiniNullable<z.ZodMiniInt>;
        }, z.core.$strip>>;
        quarantined: z.ZodMiniBoolean<boolean>;
        label: z.ZodMiniNullable<z.ZodMiniType<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake", z.core.$ZodTypeInternals<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake">>>;
        newFailure: z.ZodMiniBoolean<boolean>;
        flakes: z.ZodMiniNullable<z.ZodMiniObject<{
            flaked: z.ZodMiniInt;
            runs: z.ZodMiniInt;
        }, z.core.$strip>>;
        legs: z.ZodMiniArray<z.ZodMiniString<string>>;
        diagnosis: z.ZodMiniOptional<z.ZodMiniType<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent", z.core.$ZodTypeInternals<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent">>>;
        otherErrors: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        errorOnBase: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        knownError: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
        cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
        polluters: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        culprits: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        hunks: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            path: z.ZodMiniString<string>;
            start: z.ZodMiniInt;
            end: z.ZodMiniInt;
            commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>>;
        smallest: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        brokenBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
        package: z.ZodMiniOptional<z.ZodMiniString<string>>;
        file: z.ZodMiniOptional<z.ZodMiniString<string>>;
        owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        expired: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    slowest: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        durationMs: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
    command: z.ZodMiniNullable<z.ZodMiniString<string>>;
    unfinished: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    notRun: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        tests: z.ZodMiniInt;
        files: z.ZodMiniInt;
        parts: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strip>>>;
    focused: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
}, z.core.$strip>;
export type Tests = z.infer<typeof Tests>;
declare const Member: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    kind: z.ZodMiniEnum<{
        check: "check";
        job: "job";
        "result-file": "result-file";
    }>;
    outcome: z.ZodMiniString<string>;
    effect: z.ZodMiniEnum<{
        blocks: "blocks";
        waiting: "waiting";
        forgiven: "forgiven";
        ignored: "ignored";
        passes: "passes";
    }>;
    detail: z.ZodMiniString<string>;
    url: z.ZodMiniNullable<z.ZodMiniString<string>>;
    cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
}, z.core.$strip>;
export type Member = z.infer<typeof Member>;
/** How many files there are, and the first of them. */
declare const SomeFiles: z.ZodMiniObject<{
    count: z.ZodMiniInt;
    files: z.ZodMiniArray<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type SomeFiles = z.infer<typeof SomeFiles>;
/** It counts the runs of the default branch. */
declare const FlakeRow: z.ZodMiniObject<{
    recent: z.ZodMiniString<string>;
    lastSeen: z.ZodMiniString<string>;
    lastCommit: z.ZodMiniString<string>;
    rerunMs: z.ZodMiniNumber<number>;
    trigger: z.ZodMiniOptional<z.ZodMiniObject<{
        command: z.ZodMiniNullable<z.ZodMiniString<string>>;
        failed: z.ZodMiniInt;
        runs: z.ZodMiniInt;
        condition: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    blocked: z.ZodMiniOptional<z.ZodMiniInt>;
    costMs: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    quietRuns: z.ZodMiniOptional<z.ZodMiniInt>;
    hasStopped: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    flaked: z.ZodMiniInt;
    runs: z.ZodMiniInt;
    name: z.ZodMiniString<string>;
}, z.core.$strip>;
export type FlakeRow = z.infer<typeof FlakeRow>;
export declare const GateResult: z.ZodMiniObject<{
    version: z.ZodMiniLiteral<1>;
    mode: z.ZodMiniEnum<{
        run: "run";
        aggregate: "aggregate";
        event: "event";
        plan: "plan";
    }>;
    gate: z.ZodMiniObject<{
        id: z.ZodMiniString<string>;
        name: z.ZodMiniString<string>;
        label: z.ZodMiniString<string>;
    }, z.core.$strip>;
    status: z.ZodMiniNullable<z.ZodMiniEnum<{
        GREEN: "GREEN";
        RED: "RED";
        REGRESSION: "REGRESSION";
        QUALITY: "QUALITY";
        FLAKY_POTENTIAL: "FLAKY_POTENTIAL";
        FAILED_FLAKY_TEST: "FAILED_FLAKY_TEST";
    }>>;
    passed: z.ZodMiniBoolean<boolean>;
    next: z.ZodMiniEnum<{
        ADVANCE: "ADVANCE";
        RETRY: "RETRY";
        RUN_QUALITY_CHECKS: "RUN_QUALITY_CHECKS";
        ESCALATE: "ESCALATE";
    }>;
    reason: z.ZodMiniNullable<z.ZodMiniType<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", z.core.$ZodTypeInternals<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION">>>;
    exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
    timedOut: z.ZodMiniBoolean<boolean>;
    flaky: z.ZodMiniBoolean<boolean>;
    instructions: z.ZodMiniString<string>;
    problems: z.ZodMiniArray<z.ZodMiniString<string>>;
    notes: z.ZodMiniArray<z.ZodMiniString<string>>;
    command: z.ZodMiniNullable<z.ZodMiniString<string>>;
    workingDirectory: z.ZodMiniString<string>;
    attempts: z.ZodMiniArray<z.ZodMiniObject<{
        number: z.ZodMiniInt;
        scope: z.ZodMiniType<"full" | "selected" | "confirming", "full" | "selected" | "confirming", z.core.$ZodTypeInternals<"full" | "selected" | "confirming", "full" | "selected" | "confirming">>;
        withoutPlugins: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        status: z.ZodMiniEnum<{
            GREEN: "GREEN";
            RED: "RED";
            REGRESSION: "REGRESSION";
            QUALITY: "QUALITY";
        }>;
        passed: z.ZodMiniBoolean<boolean>;
        reason: z.ZodMiniNullable<z.ZodMiniType<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", z.core.$ZodTypeInternals<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION">>>;
        exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
        signal: z.ZodMiniNullable<z.ZodMiniString<string>>;
        timedOut: z.ZodMiniBoolean<boolean>;
        durationMs: z.ZodMiniNumber<number>;
        directory: z.ZodMiniString<string>;
        leftBehind: z.ZodMiniArray<z.ZodMiniObject<{
            path: z.ZodMiniString<string>;
            change: z.ZodMiniType<"deleted" | "changed" | "created", "deleted" | "changed" | "created", z.core.$ZodTypeInternals<"deleted" | "changed" | "created", "deleted" | "changed" | "created">>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    rerun: z.ZodMiniNullable<z.ZodMiniObject<{
        granted: z.ZodMiniBoolean<boolean>;
        because: z.ZodMiniType<"always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", "always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", z.core.$ZodTypeInternals<"always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass", "always" | "never" | "earlier-result" | "earlier-check" | "previous-run" | "known-flakes" | "no-earlier-pass">>;
        evidence: z.ZodMiniOptional<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            url: z.ZodMiniString<string>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    quality: z.ZodMiniNullable<z.ZodMiniObject<{
        minimum: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
        score: z.ZodMiniNumber<number>;
        issues: z.ZodMiniArray<z.ZodMiniObject<{
            path: z.ZodMiniString<string>;
            message: z.ZodMiniString<string>;
            line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    tests: z.ZodMiniNullable<z.ZodMiniObject<{
        passed: z.ZodMiniInt;
        failed: z.ZodMiniInt;
        skipped: z.ZodMiniInt;
        flaky: z.ZodMiniInt;
        findings: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            kind: z.ZodMiniEnum<{
                outside: "outside";
                test: "test";
            }>;
            outcome: z.ZodMiniEnum<{
                flaky: "flaky";
                failed: "failed";
            }>;
            attempts: z.ZodMiniArray<z.ZodMiniEnum<{
                flaky: "flaky";
                absent: "absent";
                skipped: "skipped";
                passed: "passed";
                failed: "failed";
            }>>;
            repeats: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniEnum<{
                flaky: "flaky";
                absent: "absent";
                skipped: "skipped";
                passed: "passed";
                failed: "failed";
            }>>>;
            message: z.ZodMiniString<string>;
            isHarmless: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            trace: z.ZodMiniString<string>;
            location: z.ZodMiniNullable<z.ZodMiniObject<{
                file: z.ZodMiniString<string>;
                line: z.ZodMiniNullable<z.ZodMiniInt>;
            }, z.core.$strip>>;
            quarantined: z.ZodMiniBoolean<boolean>;
            label: z.ZodMiniNullable<z.ZodMiniType<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake", z.core.$ZodTypeInternals<"new" | "failing-on-base" | "known-flake", "new" | "failing-on-base" | "known-flake">>>;
            newFailure: z.ZodMiniBoolean<boolean>;
            flakes: z.ZodMiniNullable<z.ZodMiniObject<{
                flaked: z.ZodMiniInt;
                runs: z.ZodMiniInt;
            }, z.core.$strip>>;
            legs: z.ZodMiniArray<z.ZodMiniString<string>>;
            diagnosis: z.ZodMiniOptional<z.ZodMiniType<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent", z.core.$ZodTypeInternals<"broken" | "flaky" | "passes-alone" | "order-dependent", "broken" | "flaky" | "passes-alone" | "order-dependent">>>;
            otherErrors: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            errorOnBase: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
            knownError: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniBoolean<boolean>>>;
            cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
            polluters: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            culprits: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            hunks: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
                path: z.ZodMiniString<string>;
                start: z.ZodMiniInt;
                end: z.ZodMiniInt;
                commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
            }, z.core.$strip>>>;
            smallest: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            brokenBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
            package: z.ZodMiniOptional<z.ZodMiniString<string>>;
            file: z.ZodMiniOptional<z.ZodMiniString<string>>;
            owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            expired: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        slowest: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            durationMs: z.ZodMiniNumber<number>;
        }, z.core.$strip>>;
        command: z.ZodMiniNullable<z.ZodMiniString<string>>;
        unfinished: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        notRun: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
            tests: z.ZodMiniInt;
            files: z.ZodMiniInt;
            parts: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>>;
        focused: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>;
    quarantine: z.ZodMiniNullable<z.ZodMiniObject<{
        expired: z.ZodMiniArray<z.ZodMiniObject<{
            test: z.ZodMiniString<string>;
            until: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        idle: z.ZodMiniArray<z.ZodMiniString<string>>;
        unmatched: z.ZodMiniArray<z.ZodMiniString<string>>;
        entries: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            test: z.ZodMiniString<string>;
            until: z.ZodMiniString<string>;
            state: z.ZodMiniType<"current" | "expiring" | "expired", "current" | "expiring" | "expired", z.core.$ZodTypeInternals<"current" | "expiring" | "expired", "current" | "expiring" | "expired">>;
            owners: z.ZodMiniArray<z.ZodMiniString<string>>;
            tests: z.ZodMiniInt;
            canGo: z.ZodMiniBoolean<boolean>;
            failingFor: z.ZodMiniInt;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    flakeReport: z.ZodMiniArray<z.ZodMiniObject<{
        recent: z.ZodMiniString<string>;
        lastSeen: z.ZodMiniString<string>;
        lastCommit: z.ZodMiniString<string>;
        rerunMs: z.ZodMiniNumber<number>;
        trigger: z.ZodMiniOptional<z.ZodMiniObject<{
            command: z.ZodMiniNullable<z.ZodMiniString<string>>;
            failed: z.ZodMiniInt;
            runs: z.ZodMiniInt;
            condition: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        blocked: z.ZodMiniOptional<z.ZodMiniInt>;
        costMs: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        quietRuns: z.ZodMiniOptional<z.ZodMiniInt>;
        hasStopped: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        flaked: z.ZodMiniInt;
        runs: z.ZodMiniInt;
        name: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    members: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        kind: z.ZodMiniEnum<{
            check: "check";
            job: "job";
            "result-file": "result-file";
        }>;
        outcome: z.ZodMiniString<string>;
        effect: z.ZodMiniEnum<{
            blocks: "blocks";
            waiting: "waiting";
            forgiven: "forgiven";
            ignored: "ignored";
            passes: "passes";
        }>;
        detail: z.ZodMiniString<string>;
        url: z.ZodMiniNullable<z.ZodMiniString<string>>;
        cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
    }, z.core.$strip>>;
    eventType: z.ZodMiniNullable<z.ZodMiniEnum<{
        GatePassed: "GatePassed";
        GateFailed: "GateFailed";
    }>>;
    startedAt: z.ZodMiniString<string>;
    durationMs: z.ZodMiniNumber<number>;
    resultFile: z.ZodMiniString<string>;
    eventsFile: z.ZodMiniString<string>;
    attemptsDirectory: z.ZodMiniString<string>;
    door: z.ZodMiniOptional<z.ZodMiniType<"action" | "cli", "action" | "cli", z.core.$ZodTypeInternals<"action" | "cli", "action" | "cli">>>;
    merged: z.ZodMiniOptional<z.ZodMiniType<"push" | "other", "push" | "other", z.core.$ZodTypeInternals<"push" | "other", "push" | "other">>>;
    objection: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"policy" | "no-full-pass" | "not-shown-passing" | "unnamed-failure" | "unknown-flake" | "worse-flake" | "fewer-tests" | "after-unrestored" | "without-plugins", "policy" | "no-full-pass" | "not-shown-passing" | "unnamed-failure" | "unknown-flake" | "worse-flake" | "fewer-tests" | "after-unrestored" | "without-plugins", z.core.$ZodTypeInternals<"policy" | "no-full-pass" | "not-shown-passing" | "unnamed-failure" | "unknown-flake" | "worse-flake" | "fewer-tests" | "after-unrestored" | "without-plugins", "policy" | "no-full-pass" | "not-shown-passing" | "unnamed-failure" | "unknown-flake" | "worse-flake" | "fewer-tests" | "after-unrestored" | "without-plugins">>>>;
    plugins: z.ZodMiniOptional<z.ZodMiniType<"flaky" | "at-fault" | "fails-without" | "hidden-without" | "unsettled" | "not-tried" | "not-tried-in-shard", "flaky" | "at-fault" | "fails-without" | "hidden-without" | "unsettled" | "not-tried" | "not-tried-in-shard", z.core.$ZodTypeInternals<"flaky" | "at-fault" | "fails-without" | "hidden-without" | "unsettled" | "not-tried" | "not-tried-in-shard", "flaky" | "at-fault" | "fails-without" | "hidden-without" | "unsettled" | "not-tried" | "not-tried-in-shard">>>;
    cause: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>>>;
    base: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        commit: z.ZodMiniString<string>;
        name: z.ZodMiniString<string>;
        rebuilt: z.ZodMiniBoolean<boolean>;
        dependencies: z.ZodMiniArray<z.ZodMiniString<string>>;
        reset: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        isSessionStart: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        isFound: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>>;
    experiments: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        number: z.ZodMiniInt;
        purpose: z.ZodMiniType<"tests-first" | "burn-in" | "alone" | "polluter" | "base" | "culprit" | "commit" | "tests-lost" | "tests-rewritten" | "trigger-search" | "trigger-confirm" | "flake-fix" | "flake-rate" | "control" | "rebuild", "tests-first" | "burn-in" | "alone" | "polluter" | "base" | "culprit" | "commit" | "tests-lost" | "tests-rewritten" | "trigger-search" | "trigger-confirm" | "flake-fix" | "flake-rate" | "control" | "rebuild", z.core.$ZodTypeInternals<"tests-first" | "burn-in" | "alone" | "polluter" | "base" | "culprit" | "commit" | "tests-lost" | "tests-rewritten" | "trigger-search" | "trigger-confirm" | "flake-fix" | "flake-rate" | "control" | "rebuild", "tests-first" | "burn-in" | "alone" | "polluter" | "base" | "culprit" | "commit" | "tests-lost" | "tests-rewritten" | "trigger-search" | "trigger-confirm" | "flake-fix" | "flake-rate" | "control" | "rebuild">>;
        tests: z.ZodMiniNullable<z.ZodMiniInt>;
        testFiles: z.ZodMiniNullable<z.ZodMiniInt>;
        filesFromBase: z.ZodMiniNullable<z.ZodMiniInt>;
        commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
        under: z.ZodMiniOptional<z.ZodMiniString<string>>;
        passed: z.ZodMiniBoolean<boolean>;
        exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
        timedOut: z.ZodMiniBoolean<boolean>;
        durationMs: z.ZodMiniNumber<number>;
        directory: z.ZodMiniString<string>;
    }, z.core.$strip>>>;
    explanations: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        test: z.ZodMiniNullable<z.ZodMiniString<string>>;
        cause: z.ZodMiniType<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", z.core.$ZodTypeInternals<"CHANGE" | "UNKNOWN" | "BASE" | "FLAKE", "CHANGE" | "UNKNOWN" | "BASE" | "FLAKE">>;
        ground: z.ZodMiniType<"passes-on-base" | "not-on-base" | "flakier-here" | "fails-on-base" | "flaky-here" | "flaky-on-base" | "other-error-on-base" | "no-result-on-base" | "dependencies-differ" | "built-before" | "change-stayed" | "differs-in-copy" | "after-the-tests" | "workflow-differs" | "renamed-on-base" | "shared-with-base" | "passed-before" | "broken-anew" | "no-base" | "left-out-on-base" | "untracked" | "not-reproduced" | "stopped", "passes-on-base" | "not-on-base" | "flakier-here" | "fails-on-base" | "flaky-here" | "flaky-on-base" | "other-error-on-base" | "no-result-on-base" | "dependencies-differ" | "built-before" | "change-stayed" | "differs-in-copy" | "after-the-tests" | "workflow-differs" | "renamed-on-base" | "shared-with-base" | "passed-before" | "broken-anew" | "no-base" | "left-out-on-base" | "untracked" | "not-reproduced" | "stopped", z.core.$ZodTypeInternals<"passes-on-base" | "not-on-base" | "flakier-here" | "fails-on-base" | "flaky-here" | "flaky-on-base" | "other-error-on-base" | "no-result-on-base" | "dependencies-differ" | "built-before" | "change-stayed" | "differs-in-copy" | "after-the-tests" | "workflow-differs" | "renamed-on-base" | "shared-with-base" | "passed-before" | "broken-anew" | "no-base" | "left-out-on-base" | "untracked" | "not-reproduced" | "stopped", "passes-on-base" | "not-on-base" | "flakier-here" | "fails-on-base" | "flaky-here" | "flaky-on-base" | "other-error-on-base" | "no-result-on-base" | "dependencies-differ" | "built-before" | "change-stayed" | "differs-in-copy" | "after-the-tests" | "workflow-differs" | "renamed-on-base" | "shared-with-base" | "passed-before" | "broken-anew" | "no-base" | "left-out-on-base" | "untracked" | "not-reproduced" | "stopped">>;
        here: z.ZodMiniObject<{
            failed: z.ZodMiniInt;
            passed: z.ZodMiniInt;
        }, z.core.$strip>;
        onBase: z.ZodMiniObject<{
            failed: z.ZodMiniInt;
            passed: z.ZodMiniInt;
        }, z.core.$strip>;
        polluters: z.ZodMiniArray<z.ZodMiniString<string>>;
        culprits: z.ZodMiniArray<z.ZodMiniString<string>>;
        smallest: z.ZodMiniBoolean<boolean>;
        command: z.ZodMiniNullable<z.ZodMiniString<string>>;
        builtBefore: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        stayed: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            kind: z.ZodMiniType<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow", z.core.$ZodTypeInternals<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow">>;
            path: z.ZodMiniString<string>;
        }, z.core.$strip>>>;
        hunks: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            path: z.ZodMiniString<string>;
            start: z.ZodMiniInt;
            end: z.ZodMiniInt;
            commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>>;
        hasMore: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        searchedInVain: z.ZodMiniOptional<z.ZodMiniInt>;
        brokenBy: z.ZodMiniOptional<z.ZodMiniObject<{
            commit: z.ZodMiniString<string>;
            subject: z.ZodMiniString<string>;
            author: z.ZodMiniString<string>;
            date: z.ZodMiniString<string>;
            isMerge: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        }, z.core.$strip>>;
        confirmed: z.ZodMiniOptional<z.ZodMiniObject<{
            failed: z.ZodMiniInt;
            passed: z.ZodMiniInt;
        }, z.core.$strip>>;
        outside: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        passedAt: z.ZodMiniOptional<z.ZodMiniString<string>>;
        range: z.ZodMiniOptional<z.ZodMiniObject<{
            failsAt: z.ZodMiniString<string>;
            passesAt: z.ZodMiniNullable<z.ZodMiniString<string>>;
            commits: z.ZodMiniInt;
            why: z.ZodMiniType<"unfinished" | "absent" | "no-result" | "stayed" | "never-passed" | "unreachable", "unfinished" | "absent" | "no-result" | "stayed" | "never-passed" | "unreachable", z.core.$ZodTypeInternals<"unfinished" | "absent" | "no-result" | "stayed" | "never-passed" | "unreachable", "unfinished" | "absent" | "no-result" | "stayed" | "never-passed" | "unreachable">>;
            stayed: z.ZodMiniOptional<z.ZodMiniObject<{
                kind: z.ZodMiniType<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow", z.core.$ZodTypeInternals<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow">>;
                path: z.ZodMiniString<string>;
            }, z.core.$strip>>;
            builtBefore: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        noServer: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>>;
    diffs: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        diff: z.ZodMiniString<string>;
        path: z.ZodMiniString<string>;
        start: z.ZodMiniInt;
        end: z.ZodMiniInt;
        commit: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    experimentsStopped: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    suggestedBuild: z.ZodMiniOptional<z.ZodMiniString<string>>;
    checks: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        testsLost: z.ZodMiniOptional<z.ZodMiniObject<{
            fates: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                fate: z.ZodMiniType<"deleted" | "skipped" | "quarantined" | "moved" | "replaced" | "quarantined-flake", "deleted" | "skipped" | "quarantined" | "moved" | "replaced" | "quarantined-flake", z.core.$ZodTypeInternals<"deleted" | "skipped" | "quarantined" | "moved" | "replaced" | "quarantined-flake", "deleted" | "skipped" | "quarantined" | "moved" | "replaced" | "quarantined-flake">>;
                now: z.ZodMiniNullable<z.ZodMiniString<string>>;
            }, z.core.$strip>>;
            unnamed: z.ZodMiniInt;
        }, z.core.$strip>>;
        rewritten: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            kind: z.ZodMiniType<"outside" | "test", "outside" | "test", z.core.$ZodTypeInternals<"outside" | "test", "outside" | "test">>;
            now: z.ZodMiniNullable<z.ZodMiniString<string>>;
            wasFailing: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            settings: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            message: z.ZodMiniString<string>;
            isHarmless: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            location: z.ZodMiniNullable<z.ZodMiniObject<{
                file: z.ZodMiniString<string>;
                line: z.ZodMiniNullable<z.ZodMiniInt>;
            }, z.core.$strip>>;
        }, z.core.$strip>>>;
        testsFirst: z.ZodMiniOptional<z.ZodMiniObject<{
            outcome: z.ZodMiniType<"proved" | "exempt" | "no-changed-test" | "none-fails", "proved" | "exempt" | "no-changed-test" | "none-fails", z.core.$ZodTypeInternals<"proved" | "exempt" | "no-changed-test" | "none-fails", "proved" | "exempt" | "no-changed-test" | "none-fails">>;
            failing: z.ZodMiniArray<z.ZodMiniString<string>>;
            notLoading: z.ZodMiniArray<z.ZodMiniString<string>>;
            onlyRewritten: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            inSource: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            files: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>;
        burnIn: z.ZodMiniOptional<z.ZodMiniObject<{
            tests: z.ZodMiniInt;
            repeats: z.ZodMiniInt;
            flaky: z.ZodMiniArray<z.ZodMiniString<string>>;
            dependent: z.ZodMiniArray<z.ZodMiniString<string>>;
            crashed: z.ZodMiniBoolean<boolean>;
            cutShort: z.ZodMiniBoolean<boolean>;
        }, z.core.$strip>>;
        notMade: z.ZodMiniArray<z.ZodMiniObject<{
            check: z.ZodMiniType<"on-tests-lost" | "on-tests-rewritten" | "tests-first" | "burn-in", "on-tests-lost" | "on-tests-rewritten" | "tests-first" | "burn-in", z.core.$ZodTypeInternals<"on-tests-lost" | "on-tests-rewritten" | "tests-first" | "burn-in", "on-tests-lost" | "on-tests-rewritten" | "tests-first" | "burn-in">>;
            why: z.ZodMiniString<string>;
            blocks: z.ZodMiniBoolean<boolean>;
            byNature: z.ZodMiniBoolean<boolean>;
            builtBefore: z.ZodMiniOptional<z.ZodMiniString<string>>;
            stayed: z.ZodMiniOptional<z.ZodMiniObject<{
                kind: z.ZodMiniType<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow", z.core.$ZodTypeInternals<"loaded" | "submodule" | "state" | "dependencies" | "workflow", "loaded" | "submodule" | "state" | "dependencies" | "workflow">>;
                path: z.ZodMiniString<string>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    triggers: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        control: z.ZodMiniObject<{
            condition: z.ZodMiniNullable<z.ZodMiniString<string>>;
            failed: z.ZodMiniInt;
            runs: z.ZodMiniInt;
        }, z.core.$strip>;
        replayed: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        latent: z.ZodMiniBoolean<boolean>;
        polluters: z.ZodMiniArray<z.ZodMiniString<string>>;
        message: z.ZodMiniNullable<z.ZodMiniString<string>>;
        location: z.ZodMiniNullable<z.ZodMiniObject<{
            file: z.ZodMiniString<string>;
            line: z.ZodMiniNullable<z.ZodMiniInt>;
        }, z.core.$strip>>;
        races: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        legs: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        failed: z.ZodMiniInt;
        runs: z.ZodMiniInt;
        condition: z.ZodMiniString<string>;
        command: z.ZodMiniString<string>;
        isWholeCommand: z.ZodMiniBoolean<boolean>;
        holdsInput: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        test: z.ZodMiniNullable<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    searches: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        tests: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        found: z.ZodMiniBoolean<boolean>;
        failed: z.ZodMiniOptional<z.ZodMiniInt>;
        runs: z.ZodMiniOptional<z.ZodMiniInt>;
        failures: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            counts: z.ZodMiniBoolean<boolean>;
            message: z.ZodMiniNullable<z.ZodMiniString<string>>;
            failed: z.ZodMiniInt;
            runs: z.ZodMiniInt;
            condition: z.ZodMiniNullable<z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>>;
        }, z.core.$strip>>>;
        lastFailure: z.ZodMiniOptional<z.ZodMiniObject<{
            condition: z.ZodMiniString<string>;
            command: z.ZodMiniString<string>;
            isWholeCommand: z.ZodMiniBoolean<boolean>;
            holdsInput: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        }, z.core.$strip>>;
        inVain: z.ZodMiniArray<z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>>;
        otherError: z.ZodMiniArray<z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>>;
        unconfirmed: z.ZodMiniArray<z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>>;
        notTried: z.ZodMiniArray<z.ZodMiniObject<{
            condition: z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>;
            why: z.ZodMiniString<string>;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    onlyAtFirst: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniString<string>>>>;
    flakeFixes: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        test: z.ZodMiniString<string>;
        condition: z.ZodMiniString<string>;
        outcome: z.ZodMiniType<"unknown" | "fixed" | "not-fixed", "unknown" | "fixed" | "not-fixed", z.core.$ZodTypeInternals<"unknown" | "fixed" | "not-fixed", "unknown" | "fixed" | "not-fixed">>;
        onBase: z.ZodMiniObject<{
            failed: z.ZodMiniInt;
            runs: z.ZodMiniInt;
        }, z.core.$strip>;
        here: z.ZodMiniObject<{
            failed: z.ZodMiniInt;
            runs: z.ZodMiniInt;
        }, z.core.$strip>;
        otherSeeds: z.ZodMiniOptional<z.ZodMiniInt>;
    }, z.core.$strip>>>;
    under: z.ZodMiniOptional<z.ZodMiniObject<{
        conditions: z.ZodMiniString<string>;
        notApplied: z.ZodMiniArray<z.ZodMiniObject<{
            condition: z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>;
            why: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        command: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    workflowRun: z.ZodMiniOptional<z.ZodMiniObject<{
        id: z.ZodMiniString<string>;
        event: z.ZodMiniString<string>;
        sha: z.ZodMiniString<string>;
        judgedCommit: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    health: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        id: z.ZodMiniString<string>;
        label: z.ZodMiniString<string>;
        runs: z.ZodMiniInt;
        isOutdated: z.ZodMiniBoolean<boolean>;
        mostFailed: z.ZodMiniBoolean<boolean>;
        failing: z.ZodMiniArray<z.ZodMiniObject<{
            names: z.ZodMiniArray<z.ZodMiniString<string>>;
            count: z.ZodMiniInt;
            failedAt: z.ZodMiniOptional<z.ZodMiniString<string>>;
            passedAt: z.ZodMiniOptional<z.ZodMiniString<string>>;
            brokenBy: z.ZodMiniOptional<z.ZodMiniString<string>>;
            subject: z.ZodMiniOptional<z.ZodMiniString<string>>;
            outside: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            owners: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>;
        more: z.ZodMiniInt;
        issue: z.ZodMiniOptional<z.ZodMiniObject<{
            number: z.ZodMiniInt;
            author: z.ZodMiniString<string>;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    issue: z.ZodMiniOptional<z.ZodMiniObject<{
        number: z.ZodMiniInt;
        url: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    leg: z.ZodMiniOptional<z.ZodMiniObject<{
        suite: z.ZodMiniString<string>;
        shards: z.ZodMiniArray<z.ZodMiniObject<{
            index: z.ZodMiniInt;
            count: z.ZodMiniInt;
            runner: z.ZodMiniNullable<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        job: z.ZodMiniString<string>;
        place: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
        system: z.ZodMiniOptional<z.ZodMiniString<string>>;
        commit: z.ZodMiniString<string>;
        tree: z.ZodMiniString<string>;
        plan: z.ZodMiniString<string>;
        share: z.ZodMiniOptional<z.ZodMiniObject<{
            files: z.ZodMiniArray<z.ZodMiniObject<{
                file: z.ZodMiniString<string>;
                durationMs: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
                passed: z.ZodMiniInt;
            }, z.core.$strip>>;
            found: z.ZodMiniObject<{
                count: z.ZodMiniInt;
                sum: z.ZodMiniInt;
            }, z.core.$strip>;
            own: z.ZodMiniObject<{
                count: z.ZodMiniInt;
                sum: z.ZodMiniInt;
            }, z.core.$strip>;
            byShard: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>>;
            counts: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
                before: z.ZodMiniOptional<z.ZodMiniInt>;
                ran: z.ZodMiniInt;
                content: z.ZodMiniInt;
                file: z.ZodMiniString<string>;
            }, z.core.$strip>>>;
            shared: z.ZodMiniObject<{
                passed: z.ZodMiniInt;
                skipped: z.ZodMiniInt;
            }, z.core.$strip>;
            borrowed: z.ZodMiniObject<{
                passed: z.ZodMiniInt;
                skipped: z.ZodMiniInt;
            }, z.core.$strip>;
            idle: z.ZodMiniArray<z.ZodMiniString<string>>;
            durationMs: z.ZodMiniNumber<number>;
            runnerMs: z.ZodMiniNumber<number>;
            isAll: z.ZodMiniBoolean<boolean>;
        }, z.core.$strip>>;
        history: z.ZodMiniOptional<z.ZodMiniObject<{
            id: z.ZodMiniString<string>;
            formerId: z.ZodMiniString<string>;
            isComplete: z.ZodMiniBoolean<boolean>;
            passed: z.ZodMiniString<string>;
            failed: z.ZodMiniString<string>;
            skipped: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        testsFirst: z.ZodMiniOptional<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniLiteral<"warn">]>>;
        quarantine: z.ZodMiniOptional<z.ZodMiniObject<{
            expired: z.ZodMiniArray<z.ZodMiniObject<{
                test: z.ZodMiniString<string>;
                until: z.ZodMiniString<string>;
            }, z.core.$strip>>;
            idle: z.ZodMiniArray<z.ZodMiniString<string>>;
            unmatched: z.ZodMiniArray<z.ZodMiniString<string>>;
            entries: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
                test: z.ZodMiniString<string>;
                until: z.ZodMiniString<string>;
                state: z.ZodMiniType<"current" | "expiring" | "expired", "current" | "expiring" | "expired", z.core.$ZodTypeInternals<"current" | "expiring" | "expired", "current" | "expiring" | "expired">>;
                owners: z.ZodMiniArray<z.ZodMiniString<string>>;
                tests: z.ZodMiniInt;
                canGo: z.ZodMiniBoolean<boolean>;
                failingFor: z.ZodMiniInt;
            }, z.core.$strip>>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    suites: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        slowest: z.ZodMiniArray<z.ZodMiniObject<{
            file: z.ZodMiniString<string>;
            durationMs: z.ZodMiniNumber<number>;
            shard: z.ZodMiniInt;
        }, z.core.$strip>>;
        hasFloor: z.ZodMiniBoolean<boolean>;
        name: z.ZodMiniString<string>;
        legs: z.ZodMiniArray<z.ZodMiniString<string>>;
        shards: z.ZodMiniArray<z.ZodMiniObject<{
            status: z.ZodMiniNullable<z.ZodMiniType<"GREEN" | "RED" | "REGRESSION" | "QUALITY" | "FLAKY_POTENTIAL" | "FAILED_FLAKY_TEST", "GREEN" | "RED" | "REGRESSION" | "QUALITY" | "FLAKY_POTENTIAL" | "FAILED_FLAKY_TEST", z.core.$ZodTypeInternals<"GREEN" | "RED" | "REGRESSION" | "QUALITY" | "FLAKY_POTENTIAL" | "FAILED_FLAKY_TEST", "GREEN" | "RED" | "REGRESSION" | "QUALITY" | "FLAKY_POTENTIAL" | "FAILED_FLAKY_TEST">>>;
            passed: z.ZodMiniBoolean<boolean>;
            reason: z.ZodMiniNullable<z.ZodMiniType<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", z.core.$ZodTypeInternals<"PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION", "PROCESS_KILLED" | "CANCELLED" | "INVALID_INPUT" | "INTERNAL_ERROR" | "RESET_FAILED" | "TOTAL_TIMEOUT" | "NO_REPORT" | "BAD_REPORT" | "NO_TESTS" | "REPORT_SHOWS_FAILURES" | "ORDER_DEPENDENT" | "QUARANTINED" | "TESTS_LOST" | "TESTS_REWRITTEN" | "UNPROVEN" | "NOT_CHECKED" | "WORKSPACE_CHANGED" | "NO_MEMBERS" | "MISSING_MEMBER" | "SHARDS_DIFFER" | "WAIT_TIMEOUT" | "API_ERROR" | "UNKNOWN_CONCLUSION">>>;
            durationMs: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            files: z.ZodMiniNullable<z.ZodMiniInt>;
        }, z.core.$strip>>;
        savedMs: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>>;
    plan: z.ZodMiniOptional<z.ZodMiniObject<{
        slowest: z.ZodMiniArray<z.ZodMiniObject<{
            file: z.ZodMiniString<string>;
            durationMs: z.ZodMiniNumber<number>;
            shard: z.ZodMiniInt;
        }, z.core.$strip>>;
        hasFloor: z.ZodMiniBoolean<boolean>;
        shards: z.ZodMiniArray<z.ZodMiniString<string>>;
        text: z.ZodMiniString<string>;
        files: z.ZodMiniInt;
        expectedMs: z.ZodMiniArray<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>;
    uncommitted: z.ZodMiniOptional<z.ZodMiniObject<{
        count: z.ZodMiniInt;
        files: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    editedBetween: z.ZodMiniOptional<z.ZodMiniObject<{
        count: z.ZodMiniInt;
        files: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    editedSince: z.ZodMiniOptional<z.ZodMiniObject<{
        count: z.ZodMiniInt;
        files: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type GateResult = z.infer<typeof GateResult>;
/** What a mode hands back: its verdict, and whichever other parts of the result it knows. */
export type Conclusion = Pick<GateResult, 'status' | 'passed' | 'reason'> & Partial<GateResult>;
