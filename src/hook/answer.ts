// What a Stop hook says to a coding agent, and to the person behind it.
import { isShownOlder } from '../gate/causes/likelihood.js';
import { answerOf } from '../render/answer.js';
import { checkWarnings } from '../render/checks.js';
import { asFlags } from '../render/flags.js';
import { headlineOf } from '../render/headline.js';
import { instructionsFor } from '../render/instructions.js';
import { logLine } from '../render/terminal.js';
import { failsStep } from '../result/consequences.js';
import type { GateResult } from '../result/schema.js';
import { clip, plain } from '../text.js';

/** With no `decision` the agent may stop. It shows `systemMessage` to the person. */
export type Answer =
  { decision: 'block'; reason: string } | { decision?: undefined; systemMessage?: string };

/** It joins the agent's context each time. */
const REASON_BYTES = 2000;
const MAY_STOP =
  'So the agent may stop. With no pass, no check was made of what it did to the tests.';

export function letGo(...sentences: (string | undefined)[]): Answer {
  return {
    systemMessage: clip(plain(`Binary Gate: ${sentences.filter(Boolean).join(' ')}`), 2000),
  };
}

/** `warnings` are those of the log, which nobody sees behind an agent. */
export function answerTo(result: GateResult, enforce: boolean, warnings: string[]): Answer {
  const verdict = `${headlineOf(result)}.`;
  const said = warnings.map(asFlags);
  if (result.passed) {
    const all = [...checkWarnings(result), ...said];
    return all.length > 0 || result.flaky ? letGo(verdict, ...all) : {};
  }
  const why = answerOf(result);
  const rest = [...said, `Details: ${result.resultFile}`];
  if (isShownOlder(result))
    return letGo(verdict, why && `${why.lead} ${why.detail}`, MAY_STOP, ...rest);
  if (!failsStep(result, enforce))
    return letGo(verdict, '`--enforce false` lets the agent stop.', ...rest);
  const log = logLine(result);
  const instructions = instructionsFor(result, REASON_BYTES - Buffer.byteLength(log ?? '') - 1);
  return { decision: 'block', reason: [instructions, log].filter(Boolean).join('\n') };
}
