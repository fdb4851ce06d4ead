import * as z from 'zod/mini';
export declare const GatePayloadBase: z.ZodMiniReadonly<z.ZodMiniObject<{
    gate_name: z.ZodMiniString<string>;
    gate_type: z.ZodMiniLiteral<"ci">;
    conclusion: z.ZodMiniString<string>;
    external_provider: z.ZodMiniLiteral<"github">;
    check_run_id: z.ZodMiniInt;
    check_run_url: z.ZodMiniURL;
    delivery_id: z.ZodMiniString<string>;
    pr_number: z.ZodMiniDefault<z.ZodMiniNullable<z.ZodMiniInt>>;
}, z.core.$strip>>;
export type GatePayloadBase = z.infer<typeof GatePayloadBase>;
export declare const GatePassedPayload: z.ZodMiniReadonly<z.ZodMiniObject<{
    gate_name: z.ZodMiniString<string>;
    gate_type: z.ZodMiniLiteral<"ci">;
    conclusion: z.ZodMiniLiteral<"success">;
    external_provider: z.ZodMiniLiteral<"github">;
    check_run_id: z.ZodMiniInt;
    check_run_url: z.ZodMiniURL;
    delivery_id: z.ZodMiniString<string>;
    pr_number: z.ZodMiniDefault<z.ZodMiniNullable<z.ZodMiniInt>>;
}, z.core.$strip>>;
export type GatePassedPayload = z.infer<typeof GatePassedPayload>;
export declare const GateFailedPayload: z.ZodMiniReadonly<z.ZodMiniObject<{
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
export type GateFailedPayload = z.infer<typeof GateFailedPayload>;
