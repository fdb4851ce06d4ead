import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { quoted } from '../../render/text.js';

export interface NoBase {
  /** A clause for the summary, with the fix. */
  why: string;
  /** Such a run never has one: a schedule, a new branch's first push. */
  byNature: boolean;
}

/** What the event says of the base. */
export type BaseHint =
  | { kind: 'default branch' }
  | { kind: 'commit'; commit: string; name: string }
  | { kind: 'pull request'; tip: string; head: string; name: string; merge?: string };

export const SET_BASE = 'set `base` to the revision to compare with';

const sha = z.string().check(z.regex(/^(?:[\da-f]{40}|[\da-f]{64})$/));
const ref = z.catch(z.string(), '');
const PullRequest = z.object({
  pull_request: z.object({ head: z.object({ sha }), base: z.object({ sha, ref }) }),
});
const MergeGroup = z.object({ merge_group: z.object({ base_sha: sha, base_ref: ref }) });
const Push = z.object({ before: sha, ref });

const branchOf = (name: string) => name.replace(/^refs\/(?:heads|tags)\//, '');

export function readBaseHint(env: NodeJS.ProcessEnv): BaseHint | NoBase {
  const event = env.GITHUB_EVENT_NAME;
  if (!event) return { kind: 'default branch' };
  const payload = (): unknown => JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? '', 'utf8'));
  try {
    if (event.startsWith('pull_request')) {
      const { head, base } = PullRequest.parse(payload()).pull_request;
      const merge = event === 'pull_request_target' ? undefined : env.GITHUB_SHA;
      return { kind: 'pull request', tip: base.sha, head: head.sha, name: base.ref, merge };
    }
    if (event === 'merge_group') {
      const group = MergeGroup.parse(payload()).merge_group;
      return { kind: 'commit', commit: group.base_sha, name: branchOf(group.base_ref) };
    }
    if (event === 'push') {
      const { before, ref: pushed } = Push.parse(payload());
      if (!/^0+$/.test(before)) return { kind: 'commit', commit: before, name: branchOf(pushed) };
      const why = `the first push of a branch or tag has no previous commit; ${SET_BASE}`;
      return { why, byNature: true };
    }
  } catch {
    return { why: `the ${quoted(event)} event names no base commit; ${SET_BASE}`, byNature: false };
  }
  return { why: `a ${quoted(event)} run has no base; ${SET_BASE}`, byNature: true };
}
