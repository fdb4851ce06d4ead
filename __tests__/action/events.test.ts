import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import * as library from '../../src/index.js';
import { action, OWN_CHECK, pullRequest } from '../support/entries.js';
import { read, ROOT } from '../support/files.js';
import { check, job, reply, withGitHub } from '../support/github.js';

const {
  GateEvent,
  GateFailedPayload,
  GatePassedPayload,
  GatePayloadBase,
  mapCheckRunConclusion,
  UnknownConclusionError,
} = library;
const SHARED = path.join(ROOT, '../shared/event-schemas');

function faults(directory, name, value) {
  const validate = addFormats(new Ajv({ strict: false })).compile(
    JSON.parse(read(directory, `${name}.schema.json`)),
  );
  return validate(value) ? [] : validate.errors;
}

test.each([
  ['success', 'GatePassed'],
  ...['failure', 'timed_out', 'cancelled', 'action_required'].map((conclusion) => [
    conclusion,
    'GateFailed',
  ]),
  ...['neutral', 'skipped', 'stale'].map((conclusion) => [conclusion, null]),
])('the conclusion %s is %s', (conclusion, type) => {
  const ignored = [];
  expect(mapCheckRunConclusion(conclusion, (...args) => ignored.push(args))).toBe(type);
  expect(mapCheckRunConclusion(conclusion)).toBe(type);
  expect(ignored).toEqual(type ? [] : [[conclusion, 'non_blocking']]);
});

test.each(['SUCCESS', 'startup_failure', '', 'constructor', null])(
  'the conclusion %j is unknown',
  (conclusion) => {
    expect(() => mapCheckRunConclusion(conclusion)).toThrow(UnknownConclusionError);
    expect(() => mapCheckRunConclusion(conclusion)).toThrow(
      expect.objectContaining({ conclusion }),
    );
  },
);

describe('a payload', () => {
  const fields = {
    gate_name: 'ci/test',
    gate_type: 'ci',
    conclusion: 'success',
    external_provider: 'github',
    check_run_id: 1,
    check_run_url: 'https://github.example/runs/1',
    delivery_id: 'd',
  };

  test('is frozen, drops other fields, and survives JSON', () => {
    const payload = GatePassedPayload.parse({ ...fields, extra: 1 });
    expect(Object.isFrozen(payload)).toBe(true);
    expect(payload).toEqual({ ...fields, pr_number: null });
    expect(GatePayloadBase.parse(JSON.parse(JSON.stringify(payload)))).toEqual(payload);
    expect(GateFailedPayload.safeParse(fields).success).toBe(false);
  });

  test.each([
    { conclusion: 'failure' },
    { gate_name: '' },
    { gate_type: 'cd' },
    { check_run_id: '1' },
    { check_run_id: 0 },
    { check_run_url: 'ftp://a/b' },
    { delivery_id: undefined },
    { pr_number: 0 },
  ])('is refused with %j', (fault) => {
    expect(GatePassedPayload.safeParse({ ...fields, ...fault }).success).toBe(false);
  });
});

describe.each([
  ['true', 'GatePassed', 'success', 'gate_passed_payload'],
  ['exit 1', 'GateFailed', 'failure', 'gate_failed_payload'],
])('the gate of `%s`', (command, type, conclusion, schema) => {
  const gate = (inputs) => action({ command, 'rerun-when': 'always', ...inputs }, pullRequest());

  test(`emits ${type}, with the same ids for the same fact, and matches our schemas`, async () => {
    const uuid = '11111111-2222-3333-4444-555555555555';
    const runs = await Promise.all([
      gate(),
      gate({ 'project-uuid': uuid }),
      gate({ name: 'other' }),
    ]);
    const [event, again, other] = runs.map(({ outputs }) =>
      GateEvent.parse(JSON.parse(outputs.event)),
    );
    expect(event).toMatchObject({
      event_type: type,
      schema_version: '3.0.0',
      payload: { conclusion, check_run_id: OWN_CHECK, pr_number: 5 },
    });
    expect(again).toMatchObject({
      project_uuid: uuid,
      event_id: event.event_id,
      payload: event.payload,
    });
    expect(other.payload.delivery_id).not.toBe(event.payload.delivery_id);

    const ours = path.join(ROOT, 'docs/schemas');
    expect([
      ...faults(ours, 'result', runs[0].result),
      ...runs[0].events.flatMap((line) => faults(ours, 'event', line)),
    ]).toEqual([]);
  });

  test('invents no event without a check run id', async () => {
    expect((await gate({ 'check-run-id': '' })).outputs).toMatchObject({
      'event-type': type,
      event: '',
    });
  });

  (read(SHARED, 'event.schema.json') ? test : test.skip)(
    "matches spec-kitty-events' schemas",
    async () => {
      const event = JSON.parse((await gate()).outputs.event);
      expect([...faults(SHARED, 'event', event), ...faults(SHARED, schema, event.payload)]).toEqual(
        [],
      );
    },
  );
});

describe('event mode', () => {
  test.concurrent.each([
    ['success', 'GREEN passed ADVANCE', 'GatePassed', 0, 'Passed'],
    ['timed_out', 'RED blocked RETRY', 'GateFailed', 0, 'build: timed_out'],
    ['neutral', 'blocked RETRY', '', 0, 'neutral, is non_blocking'],
    [
      'startup_failure',
      'RED blocked ESCALATE UNKNOWN_CONCLUSION',
      'GateFailed',
      1,
      'unknown conclusion `startup_failure`',
    ],
    [null, 'RED blocked ESCALATE UNKNOWN_CONCLUSION', 'GateFailed', 1, 'unknown conclusion `null`'],
  ])('a check run that concluded %s is %s', async (conclusion, verdict, type, code, logged) => {
    const run = await action(
      { mode: 'event' },
      { payload: { check_run: check(31, 'build', conclusion) } },
    );
    expect(run).toMatchObject({
      code,
      verdict,
      outputs: { 'event-type': type },
      stdout: expect.stringContaining(logged),
    });
    expect(run.outputs.event && JSON.parse(run.outputs.event).payload.check_run_id).toBe(
      type && !code ? 31 : '',
    );
  });

  const ofRun = (state, conclusion) =>
    withGitHub(state, (api) =>
      action(
        { mode: 'event' },
        { api, payload: { workflow_run: { id: 3, name: 'CI', run_attempt: 2, conclusion } } },
      ),
    );

  test.concurrent(
    "each of a workflow run's jobs is an event, under its check run's id",
    async () => {
      const jobs = [
        ...Array.from({ length: 110 }, (_, id) => job(id + 1, `t${id}`, 'success')),
        job(200, 'docs', 'skipped'),
        job(201, 'lint', 'failure'),
      ];
      const run = await ofRun({ jobs }, 'failure');
      expect(run).toMatchObject({ code: 0, verdict: 'RED blocked RETRY' });
      expect(run.events.filter(({ payload }) => payload)).toHaveLength(111);
      expect(JSON.parse(run.outputs.event)).toMatchObject({
        timestamp: '2026-01-02T03:04:05.000Z',
        payload: { gate_name: 'lint', check_run_id: 1201 },
      });
    },
  );

  test.concurrent('a run that was cancelled between jobs is no pass', async () => {
    expect((await ofRun({ jobs: [job(1, 'a', 'success')] }, 'cancelled')).verdict).toBe(
      'RED blocked RETRY',
    );
  });

  test.concurrent('an API error or another trigger fails the step', async () => {
    const denied = await ofRun(
      { intercept: (_, response) => reply(response, 403, { message: 'No' }) },
      'success',
    );
    expect(denied).toMatchObject({ code: 1, errors: expect.stringContaining('`actions: read`') });
    expect(await action({ mode: 'event' })).toMatchObject({
      code: 1,
      verdict: 'RED blocked ESCALATE INVALID_INPUT',
    });
  });
});
