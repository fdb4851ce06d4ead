import { SEPARATOR } from '../gate/tests.js';
import {
  GENERATOR,
  testChunks,
  totalsOf,
  type FinishedRun,
  type FinishedTest,
} from './finished-run.js';

/** What XML 1.0 cannot hold, not even as a reference. */
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** Nearly all text is, and is written as it stands. */
const PLAIN = /^[ !#-%'-;=?-~]*$/;
const IN_TEXT = /[&<>\r]/g;
/** A parser turns an attribute's tabs and line breaks into spaces. */
const IN_ATTRIBUTE = /[&<>"\t\n\r]/g;
const ENTITIES: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};
const NO_TEXT = 'The test failed, and its runner gave no message.';

function escaped(text: string, special: RegExp): string {
  if (PLAIN.test(text)) return text;
  return text
    .replaceAll(FORBIDDEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(special, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);
}

function attribute(name: string, value: string | number | undefined): string {
  return value === undefined ? '' : ` ${name}="${escaped(String(value), IN_ATTRIBUTE)}"`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => attribute(name, value))
    .join('');
}

function seconds(durationMs = 0): string {
  return (durationMs / 1000).toFixed(3);
}

function outcomeElement({ outcome, message, trace }: FinishedTest): string {
  if (outcome === 'skipped') return `<skipped${attributes({ message })}/>`;
  // Many viewers show only the element's text, and dorny/test-reporter throws if it is blank.
  const text = escaped([trace, message].find((part) => part?.trim()) ?? NO_TEXT, IN_TEXT);
  const about = attributes({ message, type: 'failure' });
  return outcome === 'flaky'
    ? `<flakyFailure${about}><stackTrace>${text}</stackTrace></flakyFailure>`
    : `<failure${about}>${text}</failure>`;
}

function caseElement(test: FinishedTest): string {
  // The name is split, since the title lacks the number that tells namesakes apart.
  const classname = test.name.startsWith(test.suite + SEPARATOR) ? test.suite : '';
  const name = classname ? test.name.slice(classname.length + SEPARATOR.length) : test.name;
  const names = attribute('classname', classname) + attribute('name', name);
  const place = attribute('file', test.file) + attribute('line', test.line);
  const start = `    <testcase${names} time="${seconds(test.durationMs)}"${place}`;
  if (test.outcome === 'passed') return `${start}/>\n`;
  return `${start}>\n      ${outcomeElement(test)}\n    </testcase>\n`;
}

/** The run as JUnit XML. A flaky test passes and holds a `flakyFailure`, as in Surefire's reports. */
export function* junitChunks(run: FinishedRun): Generator<string> {
  const { tests, failed, flaky, skipped } = totalsOf(run);
  const time = seconds(run.durationMs);
  const totals = attributes({ name: run.name, tests, failures: failed, errors: 0, time });
  // The format's timestamp has no zone.
  const timestamp = new Date(run.startedAt).toISOString().slice(0, 19);
  yield `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${totals}>
  <testsuite${totals}${attributes({ skipped, flakes: flaky, timestamp })}>
    <properties>
      <property name="generator" value="${GENERATOR}"/>
    </properties>
`;
  yield* testChunks(run, caseElement);
  yield '  </testsuite>\n</testsuites>\n';
}
