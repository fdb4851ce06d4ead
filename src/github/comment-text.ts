import path from 'node:path';
import { getExecOutput } from '@actions/exec';
import { renderComment } from '../render/comment.js';
import { sightedIn } from '../render/searches.js';
import { code } from '../render/markdown.js';
import type { GateResult } from '../result/schema.js';
import type { Workflow } from '../settings/workflow.js';
import type { Comment } from './comment.js';

/** For events such as `issue_comment`, a plain checkout is of the base and not of the change. */
async function ranOnBase(result: GateResult, { event, origin }: Workflow): Promise<boolean> {
  const checksOutChange = /^(?:pull_request(?:_review.*)?|merge_group)$/.test(event);
  if (result.mode !== 'run' || checksOutChange) return false;
  const cwd = path.resolve(process.env.GITHUB_WORKSPACE ?? '', result.workingDirectory);
  // In a container job the checkout belongs to another user.
  const args = ['-c', 'safe.directory=*', 'rev-parse', 'HEAD'];
  const head = await getExecOutput('git', args, { cwd, silent: true }).catch(() => undefined);
  return head?.stdout.trim() === origin.commit;
}

export async function commentFor(
  result: GateResult,
  workflow: Workflow,
): Promise<Omit<Comment, 'pullRequest'>> {
  const { caller, event, origin, runId } = workflow;
  const parts = [
    (await ranOnBase(result, workflow)) &&
      `**This ran on commit ${code(origin.commit.slice(0, 7))}, and not on this pull request's code.** For ${code(event)}, the workflow must check out the pull request itself.`,
    renderComment(result, `${workflow.repositoryUrl}/actions/runs/${runId}`),
    caller && `Called by ${code(caller)}.`,
  ];
  return {
    gateId: result.gate.id,
    body: parts.filter(Boolean).join('\n\n'),
    create:
      !result.passed ||
      result.flaky ||
      [result.triggers, result.flakeFixes, sightedIn(result)].some((all) => all?.length),
    passed: result.passed,
    run: Number(runId),
    attempt: workflow.runAttempt,
    unique: caller !== undefined,
  };
}
