import type { Outcome, TestCase } from '../gate/tests.js';
import { dialectFor, type Dialect } from './junit-dialects.js';
import { child, lineNumber, milliseconds, type Element, type XmlFormat } from './xml.js';

const FAILURES = ['failure', 'error'];
const FAILED_RETRIES = ['rerunFailure', 'rerunError'];
const RETRIED = ['flakyFailure', 'flakyError'];
const FAILED_STATUS = /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|time(?:d_?)?out|aborted)$/i;
const SKIPPED_STATUS = /^(?:skip(?:ped)?|disabled|not_?run|ignored|pending|suppressed|untested)$/i;

function first({ children }: Element, names: string[]): Element | undefined {
  return children.find(({ name }) => names.includes(name));
}

function outcomeOf(element: Element): Outcome {
  const { status = '', result = '' } = element.attributes;
  if (element.children.length === 0 && !status && !result) return 'passed';
  const skipped = child(element, 'skipped');
  // node:test runs its todo tests, and does not mind when they throw.
  if (skipped?.attributes.type === 'todo') return 'skipped';
  if (first(element, [...FAILURES, ...FAILED_RETRIES])) return 'failed';
  if (FAILED_STATUS.test(status) || FAILED_STATUS.test(result)) return 'failed';
  if (skipped || SKIPPED_STATUS.test(status) || SKIPPED_STATUS.test(result)) return 'skipped';
  return first(element, RETRIED) ? 'flaky' : 'passed';
}

function textOf(fault: Element): Pick<TestCase, 'message' | 'trace'> {
  return { message: fault.attributes.message, trace: (child(fault, 'stackTrace') ?? fault).text };
}

function toCase(element: Element, suite: Element | undefined): TestCase {
  const { name = '', classname = '', time, file, line, lineno } = element.attributes;
  const test: TestCase = {
    suite: classname,
    title: name,
    outcome: outcomeOf(element),
    durationMs: milliseconds(time),
    file: file ?? suite?.attributes.file ?? suite?.attributes.filepath,
  };
  if (test.outcome === 'passed' || test.outcome === 'skipped') return test;

  const fault = first(element, FAILURES) ?? first(element, [...RETRIED, ...FAILED_RETRIES]);
  // ExUnit writes the line into the file's name.
  const [, path, lineInPath] = /^(.+):(\d+)$/.exec(test.file ?? '') ?? [];
  const atFault = fault?.attributes.file === undefined ? undefined : fault.attributes;
  return {
    ...test,
    ...(fault && textOf(fault)),
    file: atFault?.file ?? path ?? test.file,
    line: lineNumber(atFault ? atFault.line : (line ?? lineno ?? lineInPath)),
  };
}

export const junit: XmlFormat = {
  roots: ['testsuites', 'testsuite'],
  parts: new Set([
    ...FAILURES,
    ...FAILED_RETRIES,
    ...RETRIED,
    'skipped',
    'stackTrace',
    'properties',
    'property',
  ]),
  start(tests) {
    const dialects = new Map<Element | undefined, Dialect>();
    return {
      close(element, parents) {
        if (element.name === 'testcase') {
          const suite = parents.findLast(({ name }) => name === 'testsuite');
          const dialect = dialects.get(suite) ?? dialectFor(element, parents, tests);
          dialects.set(suite, dialect);
          dialect.add(toCase(element, suite), element);
        } else if (element.name === 'testsuite' || element.name === 'testsuites') {
          dialects.get(element)?.end?.();
          dialects.delete(element);
          const fault = first(element, FAILURES);
          if (!fault) return;
          const { name: suite = '', file } = element.attributes;
          const title = 'the suite failed';
          tests.add({ suite, title, outcome: 'failed', kind: 'outside', file, ...textOf(fault) });
        }
      },
    };
  },
};
