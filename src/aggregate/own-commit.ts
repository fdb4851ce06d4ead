// Whether a result is from a run for the aggregate's own commit.
import type { GateResult } from '../result/schema.js';
import type { Workflow } from '../settings/workflow.js';
import { quoted } from '../text.js';
import { missingResult, type Candidate } from './members.js';

export type Provenance = 'own' | 'other' | 'unknown';

/** These run on the merge of a pull request's head with its base. */
const isOnMerge = (event: string) => /^pull_request(?!_target)/.test(event);

/** From this run, or from the one whose end started it, where the judged commits cannot show that. */
function isLinked({ workflowRun: run }: GateResult, own: Workflow): boolean {
  if (!run) return false;
  const { id, head_sha: sha } = own.payload.workflow_run ?? {};
  if (run.id === String(id) && run.sha === sha) return true;
  const isSameRun = run.id === own.runId && run.sha === own.origin.commit;
  return isSameRun && !(run.judgedCommit && own.checkedCommit);
}

/** A comment on a pull request does not name the head, so the API must be asked for it. */
export const needsJudgedCommit = (results: GateResult[], own: Workflow) =>
  !own.checkedCommit && results.some((result) => result.workflowRun && !isLinked(result, own));

/** For a shard that names no workflow run: one of an earlier release, or from outside GitHub. */
function provenanceOfSha(sha: string | undefined, own: Workflow): Provenance {
  const { checkedCommit, origin, event, payload } = own;
  if (!sha) return 'unknown';
  if (sha === checkedCommit) return 'own';
  if (isOnMerge(event) || origin.commit === checkedCommit)
    return sha === origin.commit ? 'own' : 'other';
  // This run is on the default branch, and knows no pull request's merge commit.
  const mayBeMerge = isOnMerge(payload.workflow_run?.event ?? 'pull_request');
  return mayBeMerge || sha === origin.commit ? 'unknown' : 'other';
}

export function provenanceOf(result: GateResult, own: Workflow): Provenance {
  const run = result.workflowRun;
  if (!run) return provenanceOfSha(result.leg?.commit, own);
  if (isLinked(result, own)) return 'own';
  // One head is other code once its base has moved.
  const isOtherMerge =
    isOnMerge(run.event) && isOnMerge(own.event) && run.sha !== own.origin.commit;
  return run.judgedCommit === own.checkedCommit && !isOtherMerge ? 'own' : 'other';
}

/** It stands for the result that should have been there, so nothing forgives it. */
export function foreignResult(
  { gate, leg, workflowRun: run }: GateResult,
  own: Workflow,
): Candidate {
  const commits =
    run?.judgedCommit && run.judgedCommit !== own.checkedCommit
      ? [run.judgedCommit, own.checkedCommit]
      : [run?.sha ?? leg?.commit ?? '', own.origin.commit];
  const sides = commits.map((commit) => quoted(commit.slice(0, 7))).join(' against ');
  const detail = `This result and the aggregate are from runs for different commits: ${sides}. Download the results of this commit's run.`;
  return {
    ...missingResult(gate.label, 'another commit', detail),
    alias: gate.name,
    reason: leg && 'SHARDS_DIFFER',
  };
}
