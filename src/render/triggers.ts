import {
  CLOCK_ENDS,
  conditionsIn,
  EARLY_TIMERS,
  FAR_ZONES,
  longestDelayMs,
  pausesOf,
  repeated,
  type ConditionKind,
} from '../gate/conditions.js';
import type { FlakeFix, GateResult, Trigger } from '../result/schema.js';
import type { KnownTrigger } from '../result/triggers.js';
import { clip, counted, listed, quoted } from '../text.js';
import { audienceOf } from './audience.js';
import { baseName, type Answer } from './explanation.js';
import { spelled } from './flags.js';
import { place } from './labels.js';

/** So many triggers are told before the advice. */
export const TOLD_FIRST = 3;

/** For each condition: what a test that fails under it depends on, what to look for, and the cure. */
const MEANINGS: Record<ConditionKind, [string, string, string]> = {
  repeat: [
    'chance',
    'a race, a random value or an order that nothing fixes',
    'Find what varies from one run to the next, and fix it or allow for it.',
  ],
  twice: [
    'state that it leaves for itself',
    'a global, cache, file or row that it changes',
    'Have it start from fresh state, or undo what it changes.',
  ],
  seed: [
    'a random value',
    'a random number or the order of a set',
    'Use fixed values, sort what has no order, or make the code right for every value.',
  ],
  shuffle: [
    'the order of the tests',
    'state that it shares with another test',
    'Have each test set up what it needs, and undo what it changes.',
  ],
  tz: [
    'the time zone',
    'local time that is taken for UTC',
    'Name the zone wherever a date is made, read or printed.',
  ],
  clock: [
    'the date or the time',
    'an expiry or arithmetic on the calendar',
    'Give the code its time from outside, and fix that time in the test.',
  ],
  pauses: ['timing', 'a sleep or a deadline', 'Wait for the event itself, or use a fake clock.'],
  load: [
    'how busy the machine is',
    'a race or a limit on speed',
    'Wait for the work to end, and assert nothing about how long it takes.',
  ],
  delays: [
    'work that nothing waits for',
    'a callback, a promise or a thread that is taken to be done',
    'Wait for the work itself, and not for a time.',
  ],
  race: [
    'a race between goroutines',
    'what two goroutines share',
    'Order the two with a lock or a channel, or give each its own copy.',
  ],
  listing: [
    'the order of the files in a folder',
    'a listing that is not sorted',
    'Sort the listing, or compare without an order.',
  ],
  ports: [
    'a fixed port being free',
    'a port number',
    'Listen on port 0, and ask the socket for the one that it got.',
  ],
};
const EXACT_TIMER: [string, string, string] = [
  'a timer never firing early',
  'a wait that is just as long as what it waits for',
  'Allow a few milliseconds more, or use a fake clock.',
];
const INTERLEAVING: [string, string, string] = [
  'never being held up',
  'a race between two threads, or two readings of the clock that are taken to agree',
  'Wait for the other thread, or read the clock once.',
];
/** No deadline is set as tight as this. */
const BRIEF_MS = 10;
const UNKNOWN: [string, string, string] = ['a condition', 'what that changes', ''];

/** A zone and a date together are a change to summer time, which is about the zone. */
function meaningOf(condition: string): [string, string, string] {
  const all = conditionsIn(condition);
  const [first = all[0]] = repeated(all, 1);
  if (first?.kind === 'delays' && first.value === EARLY_TIMERS) return EXACT_TIMER;
  if (first?.kind === 'pauses' && first.value && pausesOf(first.value).ms < BRIEF_MS)
    return INTERLEAVING;
  return first ? MEANINGS[first.kind] : UNKNOWN;
}

export const cureFor = (condition: string) => meaningOf(condition)[2];

/** For a run that failed under the conditions of `under`. */
export function conditionAdvice(conditions: string): string {
  const [dependency, , cure] = meaningOf(conditions);
  return `If it passes without the conditions, it depends on ${dependency}. ${cure}`;
}

/** Completes "It fails …". */
function phraseFor(condition: string): string {
  const phrases = repeated(conditionsIn(condition), 1).map(({ kind, value = '' }) => {
    const all: Record<ConditionKind, string> = {
      repeat: '',
      twice: 'when run twice in one process',
      seed: `with seed ${value}`,
      shuffle: `in the order of \`shuffle=${value}\``,
      tz: `in ${quoted(value)}`,
      clock: CLOCK_ENDS.includes(value)
        ? `when a ${value.replace('-end', '')} ends as it runs`
        : `with the clock at ${quoted(value)}`,
      pauses: value
        ? `when it is held up for ${pausesOf(value).ms} ms at a time`
        : 'with random pauses',
      load: 'under load',
      delays:
        value === EARLY_TIMERS
          ? 'when timers fire up to 1 ms early'
          : `when I/O and threads are up to ${longestDelayMs(value)} ms late`,
      race: "under Go's race detector",
      listing: 'with listings reversed',
      ports: 'when its port is taken',
    };
    return all[kind];
  });
  return phrases.join(' ') || `under ${quoted(condition)}`;
}

export const rateText = ({ failed, runs }: { failed: number; runs: number }) =>
  `${failed} of ${runs}`;
const subjectOf = (test: string | null) => (test === null ? 'The command' : quoted(test));

function evidenceOf(trigger: Trigger): string {
  const { condition, control, polluters, replayed } = trigger;
  if (polluters.length > 0)
    return `It fails ${rateText(trigger)} after ${listed(polluters)}, and ${rateText(control)} alone.`;
  const [first] = conditionsIn(condition);
  if (first?.kind === 'repeat')
    return `It fails ${rateText(trigger)} runs with no condition, so ${first.value} in one process nearly always bring a failure.`;
  const words: Partial<Record<string, string>> = { twice: 'when run once', pauses: 'without them' };
  const plain = (first?.value ? undefined : words[String(first?.kind)]) ?? 'otherwise';
  const against = control.condition === null ? plain : phraseFor(control.condition);
  const where = replayed ? ', at the moments that made it fail before' : '';
  return `It fails ${rateText(trigger)} ${phraseFor(condition)}${where}, and ${rateText(control)} ${against}.`;
}

/** A test that goes by the date fails in a zone only while that is on another date than UTC. */
function otherZoneFor(condition: string): string | undefined {
  const others = FAR_ZONES.filter((zone) => condition !== `tz=${zone}`);
  return others.length === 1 ? others[0] : undefined;
}

/** `withError` is false wherever the runner's masking of secrets does not reach. */
export function triggerText(trigger: Trigger, withError: boolean): Answer {
  const { test, condition, latent, location, message, races = [], legs = [] } = trigger;
  const [dependency, sign] = meaningOf(condition);
  const at = location ? ` at ${quoted(place(location.file, location.line))}` : '';
  const isRace = races.length > 0;
  const otherZone = otherZoneFor(condition);
  const sentences = [
    evidenceOf(trigger),
    otherZone && `At other hours it may take ${quoted(otherZone)}, so check a fix in both.`,
    isRace && `The lines are ${races.map(quoted).join(' and ')}.`,
    latent && 'It has not yet failed in an attempt.',
    !latent && !isRace && 'The error is the one that it flaked with.',
    latent && !isRace && withError && message && `The error is ${quoted(clip(message, 160))}.`,
    legs.length > 0 && `Found on ${listed(legs)}.`,
    `Look for ${sign}${isRace ? '' : at}.`,
  ];
  return {
    lead: `${subjectOf(test)} ${latent ? 'is a latent flake: it depends' : 'depends'} on ${dependency}.`,
    detail: sentences.filter(Boolean).join(' '),
  };
}

/** For the flake report. */
export function knownTriggerText(trigger: KnownTrigger): string {
  const [dependency, , cure] = meaningOf(trigger.condition);
  return `It depends on ${dependency}, and fails ${rateText(trigger)} under ${quoted(trigger.condition)}. ${cure}`;
}

/** Those of real flakes first. */
export function triggersIn({ triggers = [] }: GateResult): Trigger[] {
  return triggers.toSorted((a, b) => Number(a.latent) - Number(b.latent));
}

/** What to do about the triggers, each cure once. */
export function curesOf(result: GateResult): string {
  const unfixed = (result.flakeFixes ?? []).filter(({ outcome }) => outcome === 'not-fixed');
  const cures = new Set(
    [...triggersIn(result), ...unfixed].map(({ condition }) => cureFor(condition)),
  );
  return [...cures].slice(0, 3).join(' ');
}

export function fixText(result: GateResult, fix: FlakeFix): Answer {
  const { test, condition, outcome, onBase, here, otherSeeds } = fix;
  const counts = `${rateText(onBase)} on ${baseName(result)} and ${rateText(here)} here`;
  const evidence = `Its trigger is ${quoted(condition)}, under which it fails ${counts}.`;
  if (outcome === 'not-fixed') {
    const moved =
      here.failed === 0 ? ` But it has failed in other runs of ${audienceOf(result).change}.` : '';
    return { lead: `${quoted(test)} is still flaky.`, detail: evidence + moved };
  }
  const others = otherSeeds
    ? ` It passes with ${counted(otherSeeds, 'other seed')} too, which cannot rule out a rare one.`
    : '';
  const isTried = here.runs + onBase.runs > 0;
  return {
    lead:
      outcome === 'fixed'
        ? `The change fixes the flake ${quoted(test)}.`
        : `The gate cannot tell whether ${quoted(test)} is fixed.`,
    detail: isTried ? evidence + others : `Its trigger ${quoted(condition)} could not be tried.`,
  };
}

export function underStory(result: GateResult): string | undefined {
  if (!result.under) return undefined;
  const { conditions, notApplied } = result.under;
  const lapses = notApplied.map(
    ({ condition, why }) => `${quoted(condition)} was not applied: ${spelled(result, why)}.`,
  );
  return lapses.length > 0
    ? `The tests passed, but ${lapses.join(' ')}`
    : `The command ran under ${quoted(conditions)}.`;
}
