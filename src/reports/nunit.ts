import type { Outcome, TestCase } from '../gate/tests.js';
import { child, milliseconds, type Element, type XmlFormat } from './xml.js';

const PASSED = ['Passed', 'Warning', 'Success'];
const SKIPPED = ['Skipped', 'Inconclusive', 'Ignored'];

function outcomeOf({ result, executed, success }: Element['attributes']): Outcome {
  // NUnit 2.4 has no `result`.
  if (result === undefined && executed === 'False') return 'skipped';
  if (result === undefined) return success === 'True' ? 'passed' : 'failed';
  if (PASSED.includes(result)) return 'passed';
  return SKIPPED.includes(result) ? 'skipped' : 'failed';
}

function toCase(element: Element): TestCase {
  const { fullname, name = '', duration, time } = element.attributes;
  const failure = child(element, 'failure') ?? child(element, 'reason');
  return {
    suite: '',
    title: fullname ?? name,
    outcome: outcomeOf(element.attributes),
    durationMs: milliseconds(duration ?? time),
    message: child(failure, 'message')?.text,
    trace: child(failure, 'stack-trace')?.text,
  };
}

/** NUnit 3 and later (`test-run`), and NUnit 2 (`test-results`), which Pester writes too. */
export const nunit: XmlFormat = {
  roots: ['test-run', 'test-results', 'test-suite'],
  parts: new Set(['failure', 'reason', 'message', 'stack-trace']),
  start(tests) {
    /** The suites whose failure something inside them accounts for. */
    const explained = new WeakSet<Element>();
    return {
      close(element, parents) {
        const { name, attributes } = element;
        if (name !== 'test-case' && name !== 'test-suite' && name !== 'test-run') return;
        const test = toCase(element);
        if (attributes.label === 'Cancelled' || attributes.result === 'Cancelled') {
          tests.markIncomplete();
        }
        if (name === 'test-case') {
          tests.add(test);
        } else {
          const stated = attributes.result !== undefined || attributes.success !== undefined;
          if (!stated || test.outcome !== 'failed') return;
          if (!explained.has(element) || attributes.site === 'TearDown') {
            tests.add({ ...test, suite: test.title, title: 'the suite failed', kind: 'outside' });
          }
        }
        if (test.outcome === 'failed') for (const parent of parents) explained.add(parent);
      },
    };
  },
};
