import * as z from 'zod/mini';
export declare const GateEvent: z.ZodMiniDiscriminatedUnion<[z.ZodMiniObject<{
    payload: z.ZodMiniReadonly<z.ZodMiniObject<{
        gate_name: z.ZodMiniString<string>;
        gate_type: z.ZodMiniLiteral<"ci">;
        conclusion: z.ZodMiniLiteral<"success">;
        external_provider: z.ZodMiniLiteral<"github">;
        check_run_id: z.ZodMiniInt;
        check_run_url: z.ZodMiniURL;
        delivery_id: z.ZodMiniString<string>;
        pr_number: z.ZodMiniDefault<z.ZodMiniNullable<z.ZodMiniInt>>;
    }, z.core.$strip>>;
    event_id: z.ZodMiniGUID;
    aggregate_id: z.ZodMiniString<string>;
    timestamp: z.iso.ZodMiniISODateTime;
    build_id: z.ZodMiniString<string>;
    node_id: z.ZodMiniString<string>;
    lamport_clock: z.ZodMiniInt;
    causation_id: z.ZodMiniNull;
    correlation_id: z.ZodMiniGUID;
    project_uuid: z.ZodMiniGUID;
    project_slug: z.ZodMiniString<string>;
    schema_version: z.ZodMiniLiteral<"3.0.0">;
    data_tier: z.ZodMiniLiteral<0>;
    event_type: z.ZodMiniLiteral<"GatePassed">;
}, z.core.$strip>, z.ZodMiniObject<{
    payload: z.ZodMiniReadonly<z.ZodMiniObject<{
        gate_name: z.ZodMiniString<string>;
        gate_type: z.ZodMiniLiteral<"ci">;
        conclusion: z.ZodMiniEnum<{
            failure: "failure";
            timed_out: "timed_out";
            cancelled: "cancelled";
            action_required: "action_required";
        }>;
        external_provider: z.ZodMiniLiteral<"github">;
        check_run_id: z.ZodMiniInt;
        check_run_url: z.ZodMiniURL;
        delivery_id: z.ZodMiniString<string>;
        pr_number: z.ZodMiniDefault<z.ZodMiniNullable<z.ZodMiniInt>>;
    }, z.core.$strip>>;
    event_id: z.ZodMiniGUID;
    aggregate_id: z.ZodMiniString<string>;
    timestamp: z.iso.ZodMiniISODateTime;
    build_id: z.ZodMiniString<string>;
    node_id: z.ZodMiniString<string>;
    lamport_clock: z.ZodMiniInt;
    causation_id: z.ZodMiniNull;
    correlation_id: z.ZodMiniGUID;
    project_uuid: z.ZodMiniGUID;
    project_slug: z.ZodMiniString<string>;
    schema_version: z.ZodMiniLiteral<"3.0.0">;
    data_tier: z.ZodMiniLiteral<0>;
    event_type: z.ZodMiniLiteral<"GateFailed">;
}, z.core.$strip>], "event_type">;
export type GateEvent = z.infer<typeof GateEvent>;
/** A check run that concluded. */
export interface Fact {
    name: string;
    /** Tells apart gates that share a check run, as two steps of one job do. */
    gateId?: string;
    conclusion: string;
    checkRunId: number;
    url: string;
    commit: string;
    pullRequest: number | undefined;
    at: Date;
}
export interface Emitter {
    repository: string;
    repositoryUrl: string;
    projectUuid: string | undefined;
    runId: string;
}
/** Undefined for an ignored conclusion. The ids follow from the fact, so a repeat can be dropped. */
export declare function gateEvent(fact: Fact, emitter: Emitter, clock: number): GateEvent | undefined;
