import * as z from 'zod/mini';
import { CONDITION_KINDS } from '../gate/conditions.js';
import { FIX_OUTCOMES } from '../gate/triggers/fixes.js';
import { openEnum, openObject } from './open.js';

const rate = { failed: z.int(), runs: z.int() };
const Kind = openEnum(CONDITION_KINDS);
const Reason = openObject({ condition: Kind, why: z.string() });

export const Location = z.nullable(openObject({ file: z.string(), line: z.nullable(z.int()) }));

const reproduction = {
  /** As `under` takes it. */
  condition: z.string(),
  command: z.string(),
  /** `command` holds the gate's own command, since the test could not be selected. */
  isWholeCommand: z.boolean(),
  /** It holds that command, or the runner's arguments from it. No comment or history has it then. */
  holdsInput: z.optional(z.boolean()),
};

/** A condition under which a test fails on demand. `test` is null for the whole command. */
export const Trigger = openObject({
  test: z.nullable(z.string()),
  ...reproduction,
  /** Of samples, as in `control`. */
  ...rate,
  /** Its `condition` is another seed or date, or null for none at all. */
  control: openObject({ ...rate, condition: z.nullable(z.string()) }),
  /** The rate is that of delays or pauses that fell where they had brought a failure before. */
  replayed: z.optional(z.boolean()),
  /** The test has never really failed. */
  latent: z.boolean(),
  polluters: z.array(z.string()),
  /** The error under the condition. */
  message: z.nullable(z.string()),
  location: Location,
  /** For `race`: the two lines, each as `path:line`. */
  races: z.optional(z.array(z.string())),
  /** In aggregate mode, the gates that found it. */
  legs: z.optional(z.array(z.string())),
});
export type Trigger = z.infer<typeof Trigger>;

/** The failures that a search has seen under one condition. That is null for those with none. */
const Sighting = openObject({
  condition: z.nullable(Kind),
  ...rate,
  /** False for what the condition would do to a sound test too, such as a time-out under load. */
  counts: z.boolean(),
  message: z.nullable(z.string()),
});
export type Sighting = z.infer<typeof Sighting>;

/** What else was tried on these tests, and what could not be. */
export const Search = openObject({
  tests: z.array(z.nullable(z.string())),
  /** Each of them has a trigger. */
  found: z.boolean(),
  /** The samples of each with no condition. */
  failed: z.optional(z.int()),
  runs: z.optional(z.int()),
  failures: z.optional(z.array(Sighting)),
  /** With no trigger: how to repeat the last run in which it failed. */
  lastFailure: z.optional(openObject(reproduction)),
  inVain: z.array(Kind),
  /** Those of `inVain` under which they failed with an error that does not count. */
  otherError: z.array(Kind),
  /** They failed under these, and the search ended before it could tell why. */
  unconfirmed: z.array(Kind),
  notTried: z.array(Reason),
});
export type Search = z.infer<typeof Search>;

/** A known flake of a changed file under its trigger, on the base and with the change. */
export const FlakeFix = openObject({
  test: z.string(),
  condition: z.string(),
  outcome: openEnum(FIX_OUTCOMES),
  onBase: openObject(rate),
  here: openObject(rate),
  /** For a trigger that is a seed: with how many others the test has passed. */
  otherSeeds: z.optional(z.int()),
});
export type FlakeFix = z.infer<typeof FlakeFix>;

export const Under = openObject({
  conditions: z.string(),
  /** What kept a pass from counting. */
  notApplied: z.array(Reason),
  /** The gate's command, under those conditions. */
  command: z.string(),
});

/** What history keeps of a trigger, and the flake report shows. */
export const KnownTrigger = openObject({
  condition: z.string(),
  ...rate,
  command: z.nullable(z.string()),
});
export type KnownTrigger = z.infer<typeof KnownTrigger>;
