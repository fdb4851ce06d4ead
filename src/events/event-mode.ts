import { meaningOf } from './conclusions.js';
import { decideEvent, EVENT_EFFECTS, jobsHideFailure } from './judge.js';
import type { Conclusion, Member } from '../result/schema.js';
import { noVerdict } from '../gate/verdict.js';
import { messageOf, quoted } from '../text.js';
import { checkRunUrl, type Workflow } from '../settings/workflow.js';
import type { Fact } from './envelope.js';

export interface Job {
  name: string;
  checkRunId: number;
  conclusion: string | null;
  completedAt: string | null;
  url: string | null;
}

/** A call that fails throws an error that names the fix. */
export interface JobsApi {
  listJobs(runId: number, attempt: number): Promise<Job[]>;
}

interface Host {
  workflow: Workflow;
  cancelled: AbortSignal;
  log(level: 'info', message: string): void;
}

/** A workflow run that stands in for its jobs has no check run, and so gets no event. */
type Subject = Omit<Job, 'checkRunId'> & { checkRunId?: number };

const WRONG_TRIGGER =
  '`mode` is `event`, but no `check_run` or `workflow_run` triggered this workflow. Change its `on:`.';

/** Turns the triggering check run, or each job of the triggering workflow run, into an event. */
export async function eventMode(
  host: Host,
  writer: { emitGateEvent(fact: Fact): void },
  github: JobsApi,
): Promise<Conclusion> {
  const { workflow } = host;
  const trigger = workflow.payload.check_run ?? workflow.payload.workflow_run;
  if (!trigger) return { ...noVerdict('INVALID_INPUT'), problems: [WRONG_TRIGGER] };

  let subjects: Subject[];
  try {
    subjects = await subjectsOf(workflow, github);
  } catch (error) {
    const reason = host.cancelled.aborted ? 'CANCELLED' : 'API_ERROR';
    return { ...noVerdict(reason), problems: [`${messageOf(error)}.`] };
  }

  const problems: string[] = [];
  const members = subjects.map(({ name, checkRunId, completedAt, url, ...subject }): Member => {
    const conclusion = String(subject.conclusion);
    const meaning = meaningOf(conclusion);
    if (meaning === 'unknown') {
      problems.push(`${quoted(name)} has the unknown conclusion ${quoted(conclusion)}.`);
    } else if (meaning === 'ignored') {
      host.log('info', `Ignored ${quoted(name)}: its conclusion, ${conclusion}, is non_blocking.`);
    } else if (checkRunId !== undefined) {
      writer.emitGateEvent({
        name,
        conclusion,
        checkRunId,
        url: url ?? checkRunUrl(workflow, checkRunId),
        commit: workflow.checkedCommit,
        pullRequest: workflow.origin.pullRequest?.number,
        at: new Date(completedAt ?? Date.now()),
      });
    }
    const effect = EVENT_EFFECTS[meaning];
    return { name, kind: 'check', outcome: conclusion, effect, detail: '', url };
  });
  return { ...decideEvent(members.map(({ outcome }) => meaningOf(outcome))), members, problems };
}

async function subjectsOf({ payload }: Workflow, github: JobsApi): Promise<Subject[]> {
  const { check_run: check, workflow_run: run } = payload;
  const trigger = check ?? run;
  const whole = {
    name: trigger?.name || 'unnamed',
    conclusion: trigger?.conclusion ?? null,
    completedAt: check?.completed_at ?? null,
    url: trigger?.html_url ?? null,
  };
  if (check || !run) return [{ ...whole, checkRunId: check?.id }];

  const jobs = await github.listJobs(run.id, run.run_attempt ?? 1);
  const meaning = ({ conclusion }: Subject) => meaningOf(String(conclusion));
  const ended = whole.conclusion !== null;
  return ended && jobsHideFailure(meaning(whole), jobs.map(meaning)) ? [...jobs, whole] : jobs;
}
