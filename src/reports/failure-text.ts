import type { TestCase } from '../gate/tests.js';
import { clip, plain } from '../render/text.js';

const MAX_MESSAGE = 400;
const TRACE_HEAD = 1500;
const TRACE_TAIL = 500;
const READ_AT_MOST = 20_000;

function tidy(text = ''): string {
  const half = READ_AT_MOST / 2;
  const bounded = text.length > READ_AT_MOST ? text.slice(0, half) + text.slice(-half) : text;
  // XML cannot hold an escape character, so writers spell it out.
  return plain(bounded.replaceAll(/&#(?:27|x0*1b);|#x1B/gi, '\x1b')).trim();
}

/** A short message and a bounded trace. Python names the failing line last, so the end is kept. */
export function describeFailure(test: TestCase): { message: string; trace: string } {
  const trace = tidy(test.trace);
  const [beforeStack = ''] = (tidy(test.message) || trace).split(/\n\s*(?:at |❯ )/, 1);
  const isLong = trace.length > TRACE_HEAD + TRACE_TAIL;
  return {
    message: clip(beforeStack.trim(), MAX_MESSAGE),
    trace: isLong ? `${clip(trace, TRACE_HEAD)}\n${trace.slice(-TRACE_TAIL)}` : trace,
  };
}
