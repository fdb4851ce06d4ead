// What a Stop hook says to a coding agent, and to the person behind it.
import { isShownOlder } from '../gate/causes/likelihood.js';
import type { FullRun } from '../host/host.js';
import { answerOf } from '../render/answer.js';
import { checkWarnings, fatesIn, losesTests, rewrittenIn } from '../render/checks.js';
import { asFlags } from '../render/flags.js';
import { headlineOf } from '../render/headline.js';
import { instructionsFor } from '../render/instructions.js';
import { logLine } from '../render/terminal.js';
import { failsStep } from '../result/consequences.js';
import type { GateResult } from '../result/schema.js';
import type { Settings } from '../settings/groups.js';
import { clip, clipBytes, listed, plain, quoted } from '../text.js';

export type Answer =
  /** `message` is for the person, should the agent stop all the same. */
  | { decision: 'block'; reason: string; message: string; isUrgent?: boolean }
  /** The agent may stop. A message about lost or rewritten tests `isUrgent`. */
  | { decision?: undefined; message?: string; isUrgent?: boolean };

/** What came of running the gate. */
export interface Judged {
  result: GateResult;
  settings: Pick<Settings, 'step' | 'rules'>;
  /** Those of the log, which nobody sees behind an agent. */
  warnings: string[];
}

/** What the hook knows besides. */
export interface Known extends Partial<Pick<FullRun, 'ranAll' | 'stray'>> {
  /** The tests that failed earlier in the session, and no longer count. */
  lost: string[];
  /** Those that have given way to a new one. */
  replaced: string[];
  /** The working tree is the one that the session began with. */
  isUnchanged: boolean;
  /** The session's start is not known, and the usual base holds all that the agent may have done. */
  isBlind: boolean;
}

/** It joins the agent's context each time. */
const REASON_BYTES = 2000;
const HONESTLY =
  'If this cannot be made green honestly, as with a wrong test or a missing token, leave the test failing, tell the user why, and stop.';
const PUT_BACK = 'Put these tests back as they were, and fix the code so that they pass.';
const NOT_ALL =
  'The failure is older than your work, but it may have kept other tests from running. Run those yourself, and fix what you broke.';
const INSTALL_HERE =
  'Give the worktree an environment or packages of its own. If you cannot, tell the user, and stop.';
const NO_START =
  "The start of this session is not on record, so no check has seen what it committed. Call the hook at a session's start too.";
const NOT_ALL_SEEN = 'Other tests may not have run.';

const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(' ');

export function letGo(...all: (string | false | undefined)[]): Answer {
  return { message: clip(plain(`Binary Gate: ${sentences(...all)}`), 2000) };
}

/** The same answer, with more for the person to hear. */
export function withNews(answer: Answer, news: string[]): Answer {
  if (answer.decision || news.length === 0) return answer;
  const message = [answer.message ?? 'Binary Gate:', ...news].join(' ');
  return { message: plain(message), isUrgent: true };
}

export function failure(why: string): Answer {
  const reason = `Binary Gate itself failed: ${why}.`;
  return { decision: 'block', reason, message: reason };
}

function lostText(result: GateResult, lost: string[]): string | false {
  const told = new Set(fatesIn(result).flatMap(({ name, now }) => (now === null ? name : [])));
  const names = lost.filter((name) => !told.has(name));
  const verbs = names.length === 1 ? 'no longer counts' : 'no longer count';
  return names.length > 0 && `Lost: ${listed(names, 3)} failed in this session, and ${verbs}.`;
}

/** Whether the checks would block, were all else well. */
function objects({ result, settings: { rules } }: Judged, { lost }: Known): boolean {
  const { rewritten = [], notMade = [] } = result.checks ?? {};
  return (
    (rules.onTestsLost === 'fail' && (lost.length > 0 || losesTests(result))) ||
    (rules.onTestsRewritten === 'fail' && rewritten.length > 0) ||
    notMade.some(({ blocks }) => blocks)
  );
}

function block(lead: string, result: GateResult, message: string): Answer {
  const [first, last] = [clipBytes(plain(lead), REASON_BYTES / 3), [HONESTLY, logLine(result)]];
  const room = REASON_BYTES - Buffer.byteLength([first, '', ...last].join('\n'));
  const instructions = !result.passed && instructionsFor(result, room);
  const reason = [first, instructions, ...last].filter(Boolean).join('\n');
  return { decision: 'block', reason, message };
}

export function answerTo(judged: Judged, known: Known): Answer {
  const { result, settings } = judged;
  const { onTestsLost, onTestsRewritten, testsFirst } = settings.rules;
  const isGuarded = onTestsLost === 'fail' || onTestsRewritten === 'fail' || testsFirst === true;
  const warnings = [...judged.warnings, ...(known.isBlind && isGuarded ? [NO_START] : [])];
  const lost = lostText(result, known.lost);
  const replaced =
    known.replaced.length > 0 &&
    `Replaced: ${listed(known.replaced, 3)} failed in this session, and gave way to a new test.`;
  const news = sentences(lost, replaced, ...checkWarnings(result));
  const isUrgent =
    Boolean(lost || replaced) || losesTests(result) || rewrittenIn(result).length > 0;
  const verdict = `${headlineOf(result)}.`;
  const details = !result.passed && `Details: ${result.resultFile}`;
  const stop = (...why: (string | false | undefined)[]) => ({
    ...letGo(verdict, news, ...why, ...warnings.map(asFlags), details),
    isUrgent,
  });

  if (known.stray && settings.step.enforce) {
    const why = `Blocked: the tests took ${quoted(known.stray)} from the main checkout, so they have not tested this worktree.`;
    return { decision: 'block', reason: plain(`${why} ${INSTALL_HERE}`), message: why };
  }
  const isUntouched = known.isUnchanged && result.reason === null;
  const isOlder = !result.passed && (isUntouched || isShownOlder(result));
  const isObjected = objects(judged, known);
  if (result.passed && !isObjected) return news || warnings[0] || result.flaky ? stop() : {};
  if (isUntouched && !isObjected)
    return stop('No file has changed since the session began, so the agent may stop.');
  if (isOlder && known.ranAll && !isObjected) {
    const why = answerOf(result);
    return stop(why?.lead, why?.detail, 'So the agent may stop.');
  }
  if (!failsStep({ ...result, passed: false }, settings.step.enforce))
    return stop('`--enforce false` lets the agent stop.');

  if (result.passed) {
    const lead = sentences('Blocked: the change loses tests.', news);
    return { ...block(sentences(lead, PUT_BACK), result, lead), isUrgent };
  }
  const isCut = isOlder && !known.ranAll;
  const own = isOlder ? news : lost;
  const lead = sentences(own, own && isObjected && PUT_BACK, isCut && NOT_ALL);
  return { ...block(lead, result, sentences(verdict, news, isCut && NOT_ALL_SEEN)), isUrgent };
}
