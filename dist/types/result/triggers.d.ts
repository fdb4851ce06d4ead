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
}, z.core.$strip>;
export type Trigger = z.infer<typeof Trigger>;
/** The failures that a search has seen under one condition. That is null for those with none. */
declare const Sighting: z.ZodMiniObject<{
    counts: z.ZodMiniBoolean<boolean>;
    message: z.ZodMiniNullable<z.ZodMiniString<string>>;
    failed: z.ZodMiniInt;
    runs: z.ZodMiniInt;
    condition: z.ZodMiniNullable<z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>>;
}, z.core.$strip>;
export type Sighting = z.infer<typeof Sighting>;
/** What else was tried on these tests, and what could not be. */
export declare const Search: z.ZodMiniObject<{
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
        condition: z.ZodMiniType<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", z.core.$ZodTypeInternals<"repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports", "repeat" | "twice" | "seed" | "shuffle" | "tz" | "clock" | "pauses" | "load" | "delays" | "race" | "listing" | "ports">>;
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
export {};
