import * as z from 'zod/mini';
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
export declare const Reason: z.ZodMiniEnum<{
    PROCESS_KILLED: "PROCESS_KILLED";
    CANCELLED: "CANCELLED";
    INVALID_INPUT: "INVALID_INPUT";
    INTERNAL_ERROR: "INTERNAL_ERROR";
    RESET_FAILED: "RESET_FAILED";
    TOTAL_TIMEOUT: "TOTAL_TIMEOUT";
    NO_REPORT: "NO_REPORT";
    BAD_REPORT: "BAD_REPORT";
    NO_TESTS: "NO_TESTS";
    REPORT_SHOWS_FAILURES: "REPORT_SHOWS_FAILURES";
    ORDER_DEPENDENT: "ORDER_DEPENDENT";
    QUARANTINED: "QUARANTINED";
    NO_MEMBERS: "NO_MEMBERS";
    MISSING_MEMBER: "MISSING_MEMBER";
    WAIT_TIMEOUT: "WAIT_TIMEOUT";
    API_ERROR: "API_ERROR";
    UNKNOWN_CONCLUSION: "UNKNOWN_CONCLUSION";
}>;
export type Reason = z.infer<typeof Reason>;
export declare const QualityReportSchema: z.ZodMiniObject<{
    score: z.ZodMiniNumber<number>;
    issues: z.ZodMiniArray<z.ZodMiniObject<{
        path: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
        line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** `selected` runs only the failed tests; `confirming` is the full attempt that must follow. */
export declare const Scope: z.ZodMiniEnum<{
    full: "full";
    selected: "selected";
    confirming: "confirming";
}>;
export type Scope = z.infer<typeof Scope>;
declare const LeftBehind: z.ZodMiniObject<{
    path: z.ZodMiniString<string>;
    change: z.ZodMiniEnum<{
        created: "created";
        changed: "changed";
        deleted: "deleted";
    }>;
}, z.core.$strip>;
export type LeftBehind = z.infer<typeof LeftBehind>;
export declare const AttemptResult: z.ZodMiniObject<{
    number: z.ZodMiniInt;
    scope: z.ZodMiniEnum<{
        full: "full";
        selected: "selected";
        confirming: "confirming";
    }>;
    status: z.ZodMiniEnum<{
        GREEN: "GREEN";
        RED: "RED";
        REGRESSION: "REGRESSION";
        QUALITY: "QUALITY";
    }>;
    passed: z.ZodMiniBoolean<boolean>;
    reason: z.ZodMiniNullable<z.ZodMiniEnum<{
        PROCESS_KILLED: "PROCESS_KILLED";
        CANCELLED: "CANCELLED";
        INVALID_INPUT: "INVALID_INPUT";
        INTERNAL_ERROR: "INTERNAL_ERROR";
        RESET_FAILED: "RESET_FAILED";
        TOTAL_TIMEOUT: "TOTAL_TIMEOUT";
        NO_REPORT: "NO_REPORT";
        BAD_REPORT: "BAD_REPORT";
        NO_TESTS: "NO_TESTS";
        REPORT_SHOWS_FAILURES: "REPORT_SHOWS_FAILURES";
        ORDER_DEPENDENT: "ORDER_DEPENDENT";
        QUARANTINED: "QUARANTINED";
        NO_MEMBERS: "NO_MEMBERS";
        MISSING_MEMBER: "MISSING_MEMBER";
        WAIT_TIMEOUT: "WAIT_TIMEOUT";
        API_ERROR: "API_ERROR";
        UNKNOWN_CONCLUSION: "UNKNOWN_CONCLUSION";
    }>>;
    exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
    signal: z.ZodMiniNullable<z.ZodMiniString<string>>;
    timedOut: z.ZodMiniBoolean<boolean>;
    durationMs: z.ZodMiniNumber<number>;
    directory: z.ZodMiniString<string>;
    leftBehind: z.ZodMiniArray<z.ZodMiniObject<{
        path: z.ZodMiniString<string>;
        change: z.ZodMiniEnum<{
            created: "created";
            changed: "changed";
            deleted: "deleted";
        }>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type AttemptResult = z.infer<typeof AttemptResult>;
/** Why a failure was rerun, or why it was not. */
declare const RerunDecision: z.ZodMiniObject<{
    granted: z.ZodMiniBoolean<boolean>;
    because: z.ZodMiniEnum<{
        never: "never";
        always: "always";
        "earlier-result": "earlier-result";
        "earlier-check": "earlier-check";
        "previous-run": "previous-run";
        "known-flakes": "known-flakes";
        "no-earlier-pass": "no-earlier-pass";
    }>;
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
        test: "test";
        outside: "outside";
    }>;
    outcome: z.ZodMiniEnum<{
        failed: "failed";
        flaky: "flaky";
    }>;
    attempts: z.ZodMiniArray<z.ZodMiniEnum<{
        passed: "passed";
        failed: "failed";
        flaky: "flaky";
        skipped: "skipped";
        absent: "absent";
    }>>;
    message: z.ZodMiniString<string>;
    trace: z.ZodMiniString<string>;
    location: z.ZodMiniNullable<z.ZodMiniObject<{
        file: z.ZodMiniString<string>;
        line: z.ZodMiniNullable<z.ZodMiniInt>;
    }, z.core.$strip>>;
    quarantined: z.ZodMiniBoolean<boolean>;
    label: z.ZodMiniNullable<z.ZodMiniEnum<{
        new: "new";
        "failing-on-base": "failing-on-base";
        "known-flake": "known-flake";
    }>>;
    newFailure: z.ZodMiniBoolean<boolean>;
    flakes: z.ZodMiniNullable<z.ZodMiniObject<{
        flaked: z.ZodMiniInt;
        runs: z.ZodMiniInt;
    }, z.core.$strip>>;
    legs: z.ZodMiniArray<z.ZodMiniString<string>>;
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
            test: "test";
            outside: "outside";
        }>;
        outcome: z.ZodMiniEnum<{
            failed: "failed";
            flaky: "flaky";
        }>;
        attempts: z.ZodMiniArray<z.ZodMiniEnum<{
            passed: "passed";
            failed: "failed";
            flaky: "flaky";
            skipped: "skipped";
            absent: "absent";
        }>>;
        message: z.ZodMiniString<string>;
        trace: z.ZodMiniString<string>;
        location: z.ZodMiniNullable<z.ZodMiniObject<{
            file: z.ZodMiniString<string>;
            line: z.ZodMiniNullable<z.ZodMiniInt>;
        }, z.core.$strip>>;
        quarantined: z.ZodMiniBoolean<boolean>;
        label: z.ZodMiniNullable<z.ZodMiniEnum<{
            new: "new";
            "failing-on-base": "failing-on-base";
            "known-flake": "known-flake";
        }>>;
        newFailure: z.ZodMiniBoolean<boolean>;
        flakes: z.ZodMiniNullable<z.ZodMiniObject<{
            flaked: z.ZodMiniInt;
            runs: z.ZodMiniInt;
        }, z.core.$strip>>;
        legs: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    slowest: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        durationMs: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
    command: z.ZodMiniNullable<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type Tests = z.infer<typeof Tests>;
declare const Member: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    kind: z.ZodMiniEnum<{
        job: "job";
        check: "check";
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
}, z.core.$strip>;
export type Member = z.infer<typeof Member>;
declare const FlakeRow: z.ZodMiniObject<{
    recent: z.ZodMiniString<string>;
    lastSeen: z.ZodMiniString<string>;
    lastCommit: z.ZodMiniString<string>;
    rerunMs: z.ZodMiniNumber<number>;
    flaked: z.ZodMiniInt;
    runs: z.ZodMiniInt;
    name: z.ZodMiniString<string>;
}, z.core.$strip>;
export type FlakeRow = z.infer<typeof FlakeRow>;
declare const QuarantineReview: z.ZodMiniObject<{
    expired: z.ZodMiniArray<z.ZodMiniObject<{
        test: z.ZodMiniString<string>;
        until: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    idle: z.ZodMiniArray<z.ZodMiniString<string>>;
    unmatched: z.ZodMiniArray<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type QuarantineReview = z.infer<typeof QuarantineReview>;
export declare const GateResult: z.ZodMiniObject<{
    version: z.ZodMiniLiteral<1>;
    mode: z.ZodMiniEnum<{
        run: "run";
        aggregate: "aggregate";
        event: "event";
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
    reason: z.ZodMiniNullable<z.ZodMiniEnum<{
        PROCESS_KILLED: "PROCESS_KILLED";
        CANCELLED: "CANCELLED";
        INVALID_INPUT: "INVALID_INPUT";
        INTERNAL_ERROR: "INTERNAL_ERROR";
        RESET_FAILED: "RESET_FAILED";
        TOTAL_TIMEOUT: "TOTAL_TIMEOUT";
        NO_REPORT: "NO_REPORT";
        BAD_REPORT: "BAD_REPORT";
        NO_TESTS: "NO_TESTS";
        REPORT_SHOWS_FAILURES: "REPORT_SHOWS_FAILURES";
        ORDER_DEPENDENT: "ORDER_DEPENDENT";
        QUARANTINED: "QUARANTINED";
        NO_MEMBERS: "NO_MEMBERS";
        MISSING_MEMBER: "MISSING_MEMBER";
        WAIT_TIMEOUT: "WAIT_TIMEOUT";
        API_ERROR: "API_ERROR";
        UNKNOWN_CONCLUSION: "UNKNOWN_CONCLUSION";
    }>>;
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
        scope: z.ZodMiniEnum<{
            full: "full";
            selected: "selected";
            confirming: "confirming";
        }>;
        status: z.ZodMiniEnum<{
            GREEN: "GREEN";
            RED: "RED";
            REGRESSION: "REGRESSION";
            QUALITY: "QUALITY";
        }>;
        passed: z.ZodMiniBoolean<boolean>;
        reason: z.ZodMiniNullable<z.ZodMiniEnum<{
            PROCESS_KILLED: "PROCESS_KILLED";
            CANCELLED: "CANCELLED";
            INVALID_INPUT: "INVALID_INPUT";
            INTERNAL_ERROR: "INTERNAL_ERROR";
            RESET_FAILED: "RESET_FAILED";
            TOTAL_TIMEOUT: "TOTAL_TIMEOUT";
            NO_REPORT: "NO_REPORT";
            BAD_REPORT: "BAD_REPORT";
            NO_TESTS: "NO_TESTS";
            REPORT_SHOWS_FAILURES: "REPORT_SHOWS_FAILURES";
            ORDER_DEPENDENT: "ORDER_DEPENDENT";
            QUARANTINED: "QUARANTINED";
            NO_MEMBERS: "NO_MEMBERS";
            MISSING_MEMBER: "MISSING_MEMBER";
            WAIT_TIMEOUT: "WAIT_TIMEOUT";
            API_ERROR: "API_ERROR";
            UNKNOWN_CONCLUSION: "UNKNOWN_CONCLUSION";
        }>>;
        exitCode: z.ZodMiniNullable<z.ZodMiniInt>;
        signal: z.ZodMiniNullable<z.ZodMiniString<string>>;
        timedOut: z.ZodMiniBoolean<boolean>;
        durationMs: z.ZodMiniNumber<number>;
        directory: z.ZodMiniString<string>;
        leftBehind: z.ZodMiniArray<z.ZodMiniObject<{
            path: z.ZodMiniString<string>;
            change: z.ZodMiniEnum<{
                created: "created";
                changed: "changed";
                deleted: "deleted";
            }>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    rerun: z.ZodMiniNullable<z.ZodMiniObject<{
        granted: z.ZodMiniBoolean<boolean>;
        because: z.ZodMiniEnum<{
            never: "never";
            always: "always";
            "earlier-result": "earlier-result";
            "earlier-check": "earlier-check";
            "previous-run": "previous-run";
            "known-flakes": "known-flakes";
            "no-earlier-pass": "no-earlier-pass";
        }>;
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
                test: "test";
                outside: "outside";
            }>;
            outcome: z.ZodMiniEnum<{
                failed: "failed";
                flaky: "flaky";
            }>;
            attempts: z.ZodMiniArray<z.ZodMiniEnum<{
                passed: "passed";
                failed: "failed";
                flaky: "flaky";
                skipped: "skipped";
                absent: "absent";
            }>>;
            message: z.ZodMiniString<string>;
            trace: z.ZodMiniString<string>;
            location: z.ZodMiniNullable<z.ZodMiniObject<{
                file: z.ZodMiniString<string>;
                line: z.ZodMiniNullable<z.ZodMiniInt>;
            }, z.core.$strip>>;
            quarantined: z.ZodMiniBoolean<boolean>;
            label: z.ZodMiniNullable<z.ZodMiniEnum<{
                new: "new";
                "failing-on-base": "failing-on-base";
                "known-flake": "known-flake";
            }>>;
            newFailure: z.ZodMiniBoolean<boolean>;
            flakes: z.ZodMiniNullable<z.ZodMiniObject<{
                flaked: z.ZodMiniInt;
                runs: z.ZodMiniInt;
            }, z.core.$strip>>;
            legs: z.ZodMiniArray<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        slowest: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            durationMs: z.ZodMiniNumber<number>;
        }, z.core.$strip>>;
        command: z.ZodMiniNullable<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    quarantine: z.ZodMiniNullable<z.ZodMiniObject<{
        expired: z.ZodMiniArray<z.ZodMiniObject<{
            test: z.ZodMiniString<string>;
            until: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        idle: z.ZodMiniArray<z.ZodMiniString<string>>;
        unmatched: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    flakeReport: z.ZodMiniArray<z.ZodMiniObject<{
        recent: z.ZodMiniString<string>;
        lastSeen: z.ZodMiniString<string>;
        lastCommit: z.ZodMiniString<string>;
        rerunMs: z.ZodMiniNumber<number>;
        flaked: z.ZodMiniInt;
        runs: z.ZodMiniInt;
        name: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    members: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        kind: z.ZodMiniEnum<{
            job: "job";
            check: "check";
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
}, z.core.$strip>;
export type GateResult = z.infer<typeof GateResult>;
export type Verdict = Pick<GateResult, 'status' | 'passed' | 'reason'>;
/** What a mode hands back: its verdict, and whichever other parts of the result it knows. */
export type Conclusion = Verdict & Partial<GateResult>;
export {};
