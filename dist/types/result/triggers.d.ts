import * as z from 'zod/mini';
export declare const Location: z.ZodMiniNullable<z.ZodMiniObject<{
    file: z.ZodMiniString<string>;
    line: z.ZodMiniNullable<z.ZodMiniInt>;
}, z.core.$strip>>;
/** A condition under which a test fails on demand. `test` is null for the whole command. */
export declare const Trigger: z.ZodMiniObject<{
    control: z.ZodMiniObject<{
        condition: z.ZodMiniNullable<z.ZodMiniString<string>>;
        failed: z.ZodMiniInt;
        runs: z.ZodMiniInt;
    }, z.core.$strip>;
    latent: z.ZodMiniBoolean<boolean>;
    command: z.ZodMiniString<string>;
    isWholeCommand: z.ZodMiniBoolean<boolean>;
    holdsInput: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    polluters: z.ZodMiniArray<z.ZodMiniString<string>>;
    message: z.ZodMiniNullable<z.ZodMiniString<string>>;
    location: z.ZodMiniNullable<z.ZodMiniObject<{
        file: z.ZodMiniString<string>;
        line: z.ZodMiniNullable<z.ZodMiniInt>;
    }, z.core.$strip>>;
    legs: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    failed: z.ZodMiniInt;
    runs: z.ZodMiniInt;
    test: z.ZodMiniNullable<z.ZodMiniString<string>>;
    condition: z.ZodMiniString<string>;
}, z.core.$strip>;
export type Trigger = z.infer<typeof Trigger>;
/** What else was tried on these tests, and what could not be. */
export declare const Search: z.ZodMiniObject<{
    tests: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    found: z.ZodMiniBoolean<boolean>;
    inVain: z.ZodMiniArray<z.ZodMiniType<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", z.core.$ZodTypeInternals<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load">>>;
    otherError: z.ZodMiniArray<z.ZodMiniType<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", z.core.$ZodTypeInternals<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load">>>;
    unconfirmed: z.ZodMiniArray<z.ZodMiniType<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", z.core.$ZodTypeInternals<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load">>>;
    notTried: z.ZodMiniArray<z.ZodMiniObject<{
        condition: z.ZodMiniType<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", z.core.$ZodTypeInternals<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load">>;
        why: z.ZodMiniString<string>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Search = z.infer<typeof Search>;
/** A known flake of a changed file under its trigger, on the base and with the change. */
export declare const FlakeFix: z.ZodMiniObject<{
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
}, z.core.$strip>;
export type FlakeFix = z.infer<typeof FlakeFix>;
export declare const Under: z.ZodMiniObject<{
    conditions: z.ZodMiniString<string>;
    notApplied: z.ZodMiniArray<z.ZodMiniObject<{
        condition: z.ZodMiniType<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", z.core.$ZodTypeInternals<"twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load", "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load">>;
        why: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    command: z.ZodMiniString<string>;
}, z.core.$strip>;
/** What history keeps of a trigger, and the flake report shows. */
export declare const KnownTrigger: z.ZodMiniObject<{
    command: z.ZodMiniNullable<z.ZodMiniString<string>>;
    failed: z.ZodMiniInt;
    runs: z.ZodMiniInt;
    condition: z.ZodMiniString<string>;
}, z.core.$strip>;
export type KnownTrigger = z.infer<typeof KnownTrigger>;
