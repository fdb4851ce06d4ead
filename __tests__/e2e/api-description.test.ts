import path from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { action, pullRequest, SHA } from '../support/entries.js';
import { read } from '../support/files.js';
import { check, job, ownCheck, withGitHub, workflowRun } from '../support/github.js';

// .ci/tools puts it beside the folder that it has us put on PATH.
const text = process.env.PATH.split(path.delimiter)
  .map((bin) => read(bin, '../api.github.com.json'))
  .find(Boolean);

/** Our server may leave fields out. It may not send one that GitHub does not, or of another type. */
function strictSubset(key, value) {
  if (key === 'required' && Array.isArray(value)) return undefined;
  if (key === 'examples' || key === 'example') return undefined;
  if (value?.nullable === true && value.enum) value.enum = [...new Set([...value.enum, null])];
  if (value?.nullable === true && !value.type) delete value.nullable;
  return value?.type === 'object' && value.properties
    ? { additionalProperties: false, ...value }
    : value;
}

test("every request and reply of the loopback server is in GitHub's API description", async () => {
  const { paths, components } = JSON.parse(text, strictSubset);
  const state = {
    checks: [ownCheck(), check(1, 'a', 'success')],
    runs: [workflowRun(1, 1, 'in_progress')],
    jobs: [job(1, 'a', 'success')],
    pulls: { 5: SHA },
    user: { id: 3, login: 'maintainer', type: 'User' },
  };
  const requests = await withGitHub(state, async (api, seen) => {
    await action(
      { command: 'exit 1' },
      { api, payload: { merge_group: { head_ref: 'q/main/pr-5-a' } } },
    );
    for (const round of [1, 2])
      await action({ command: `exit ${round}`, comment: 'true' }, { api, ...pullRequest() });
    await action({ mode: 'aggregate', checks: '*' }, { api });
    await action(
      { mode: 'event' },
      { api, payload: { workflow_run: { id: 1, conclusion: 'success' } } },
    );
    return seen.requests;
  });
  expect(new Set(requests.map(({ route }) => route)).size).toBe(9);

  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
  for (const { route, query, status, answer } of requests) {
    const [method, url] = route.split(' ');
    const { parameters = [], responses } = paths[url][method.toLowerCase()];
    const allowed = parameters.map(
      (parameter) => (components.parameters[parameter.$ref?.split('/').at(-1)] ?? parameter).name,
    );
    expect([...query.keys()].filter((name) => !allowed.includes(name))).toEqual([]);
    const { oneOf, ...schema } = responses[status].content['application/json'].schema;
    const validate = ajv.compile({
      ...schema,
      ...(oneOf && { anyOf: oneOf }),
      discriminator: undefined,
      components: { schemas: components.schemas },
    });
    expect([route, validate(answer) ? [] : validate.errors]).toEqual([route, []]);
  }
});
