import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Origin } from '../gate/memory.js';

/** A part of the payload that is absent, null or of another shape is simply not there. */
function maybe<Schema extends z.ZodMiniType>(schema: Schema) {
  return z.catch(z.optional(schema), undefined);
}

const ref = z.object({ sha: maybe(z.string()), ref: maybe(z.string()) });
const subject = {
  id: z.int(),
  name: maybe(z.string()),
  head_sha: maybe(z.string()),
  conclusion: maybe(z.string()),
  html_url: maybe(z.url({ protocol: /^https?$/ })),
  pull_requests: maybe(z.array(z.object({ number: z.int() }))),
};

const Payload = z.object({
  repository: maybe(z.object({ default_branch: maybe(z.string()) })),
  pull_request: maybe(z.object({ number: maybe(z.int()), head: maybe(ref), base: maybe(ref) })),
  issue: maybe(z.object({ number: z.int(), pull_request: maybe(z.object({})) })),
  merge_group: maybe(z.object({ head_ref: maybe(z.string()), base_ref: maybe(z.string()) })),
  check_run: maybe(z.object({ ...subject, completed_at: maybe(z.iso.datetime({ offset: true })) })),
  workflow_run: maybe(
    z.object({
      ...subject,
      run_attempt: maybe(z.int()),
      event: maybe(z.string()),
      head_branch: maybe(z.string()),
    }),
  ),
});
type Payload = z.infer<typeof Payload>;

/** The workflow run around us, as its environment describes it. Elsewhere, mostly empty. */
export interface Workflow {
  name: string;
  job: string;
  step: string;
  runId: string;
  /** `owner/name` */
  repository: string;
  repositoryUrl: string;
  /** The commit that this run's checks attach to. */
  checkedCommit: string;
  origin: Origin;
  payload: Payload;
}

export function checkRunUrl({ repositoryUrl }: Workflow, id: number): string {
  return `${repositoryUrl}/runs/${id}`;
}

function readPayload(file: string | undefined): Payload {
  try {
    return Payload.parse(JSON.parse(readFileSync(file ?? '', 'utf8')));
  } catch {
    return Payload.parse({});
  }
}

const branchOf = (name = '') => name.replace(/^refs\/heads\//, '');

function pullRequestOf(payload: Payload, env: NodeJS.ProcessEnv): Origin['pullRequest'] {
  const { pull_request: pull, merge_group: group, workflow_run: upstream, issue } = payload;
  const event = env.GITHUB_EVENT_NAME ?? '';
  if (pull || event.startsWith('pull_request')) {
    return { number: pull?.number, base: branchOf(pull?.base?.ref ?? env.GITHUB_BASE_REF) };
  }
  if (group || event === 'merge_group') {
    const number = /\/pr-(\d+)-[^/]*$/.exec(group?.head_ref ?? env.GITHUB_REF ?? '')?.[1];
    return { number: number ? Number(number) : undefined, base: branchOf(group?.base_ref) };
  }
  // These run under the default branch's name, but commonly check out unmerged code.
  const base = branchOf(env.GITHUB_REF);
  if (issue?.pull_request) return { number: issue.number, base };
  if (upstream && (upstream.event?.startsWith('pull_request') || upstream.head_branch !== base)) {
    return { number: upstream.pull_requests?.[0]?.number, base };
  }
  return undefined;
}

export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const repository = env.GITHUB_REPOSITORY ?? '';
  const commit = env.GITHUB_SHA ?? '';
  const subjectRun = payload.workflow_run ?? payload.check_run;
  return {
    name: env.GITHUB_WORKFLOW ?? '',
    job: env.GITHUB_JOB ?? '',
    step: env.GITHUB_ACTION ?? '',
    runId: env.GITHUB_RUN_ID ?? '',
    repository,
    repositoryUrl: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}`,
    checkedCommit: payload.pull_request?.head?.sha ?? subjectRun?.head_sha ?? commit,
    payload,
    origin: {
      commit,
      edited: false,
      branch: branchOf(env.GITHUB_HEAD_REF || env.GITHUB_REF),
      pullRequest: pullRequestOf(payload, env),
      defaultBranch: payload.repository?.default_branch,
    },
  };
}
