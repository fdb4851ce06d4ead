import type { Agent, FullRun } from '../host/host.js';
import { messageOf, quoted } from '../text.js';
import { Lock } from '../workspace/checkpoint/lock.js';
import { statsOf } from '../workspace/files.js';
import type { Repository } from '../workspace/git/repository.js';
import { answerTo, failure, letGo, withNews, type Answer, type Judged } from './answer.js';
import { lostAmong, withFailures } from './failed-tests.js';
import { checkoutOf } from './place.js';
import type { Request } from './protocols.js';
import { answerOnRecord, readRecord, recordFile, writeRecord } from './record.js';
import { mergedCommits, movedOn, recordBase, usualBase } from './session-base.js';
import { FRESH, Session, type State } from './session.js';
import { othersChanged, treeOf, type Tree } from './tree.js';

/** An agent that changes something each time, and never the right thing, is let go after so many. */
const MOST_BLOCKS = 5;

interface Call {
  request: Request;
  cwd: string;
  /** Where the hook's own process began. */
  startedIn: string;
  /** All that tells this gate from another. */
  gate: string[];
  cancelled: AbortSignal;
  /** Runs the gate. */
  judge: (agent: Agent) => Promise<Judged>;
}

/** What cannot be read or remembered must not keep the agent from its answer. */
const ifPossible = <T>(work: () => T | Promise<T>) =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined);

/** One request to end a turn. */
class Stop {
  private state: State;
  private hasPassed = false;

  constructor(
    private readonly call: Call,
    private readonly session: Session,
    private readonly repository: Repository | undefined,
  ) {
    this.state = session.read();
  }

  async answer(): Promise<Answer> {
    const { call, repository } = this;
    const { wasSentBack } = call.request;
    const { blocks, wasUrgent } = this.state;
    if (repository) await this.settleBase(repository);
    // After a kill these may be the base's files, which once passed. The gate will say so.
    const isSound = repository && !statsOf(new Lock(repository).folder);
    const tree = isSound && (await ifPossible(() => treeOf(repository, call.cancelled)));
    let answer = await (tree ? this.unlessAnswered(repository, tree) : this.run(false));

    const canCount = await this.save({ blocks: blocks + 1, wasUrgent: false });
    if (answer.decision && blocks >= MOST_BLOCKS) {
      const why = `The agent has been sent back ${String(MOST_BLOCKS)} times in a row, so it may stop.`;
      answer = { ...letGo(answer.message, why), isUrgent: answer.isUrgent };
    } else if (answer.decision && wasSentBack && (!canCount || (!tree && blocks > 0))) {
      answer = letGo(answer.message, 'The agent has been sent back once, so it may stop.');
    }
    if (answer.decision) return answer;
    answer = withNews(answer, await this.untested());
    const isUrgent = answer.isUrgent && !(wasUrgent && wasSentBack);
    await this.save({ blocks: 0, wasUrgent: isUrgent });
    return { ...answer, isUrgent };
  }

  /** What the agent has left behind in other checkouts. */
  private async untested(): Promise<string[]> {
    const { call, state, session, repository } = this;
    const left = (await ifPossible(() => session.blockedElsewhere())) ?? [];
    const fresh = left.filter((root) => !state.abandoned?.includes(root));
    state.abandoned = left;
    const project = await checkoutOf(call.startedIn);
    const isAway = project && repository && project.commonDirectory !== repository.commonDirectory;
    const hasBegun = isAway && new Session(call.request.session, project, []).hasBegun;
    return [
      ...fresh.map((root) => `The agent has left ${quoted(root)}, where the gate had blocked.`),
      ...(hasBegun
        ? [`The agent is in another repository, so ${quoted(project.root)} was not tested.`]
        : []),
    ];
  }

  private save(counts: Pick<State, 'blocks' | 'wasUrgent'>) {
    return ifPossible(() => this.session.write({ ...this.state, ...counts }));
  }

  private async settleBase(repository: Repository): Promise<void> {
    const { state, session, call } = this;
    const { base: last } = state;
    const moved = last && (await ifPossible(() => movedOn(repository, last, session.objects)));
    state.base = moved?.base ?? (await ifPossible(() => usualBase(repository, call.cancelled)));
    // What others have done to a test's file is not the agent's doing.
    state.failed = state.failed.filter(
      ({ file }) => !moved?.hasSwitched && !moved?.touched.has(String(file)),
    );
  }

  private async unlessAnswered(repository: Repository, before: Tree): Promise<Answer> {
    const { call, session } = this;
    const file = recordFile(repository.gitDirectory, [repository.prefix, ...call.gate]);
    const { trees, outputs } = readRecord(file);
    const isUnchanged = before.whole === this.state.base?.tree;
    const asker = call.request.session + call.request.subagent;
    const asked = () => ({ session: asker, failed: this.state.failed.length });
    const known = answerOnRecord(trees, { id: before.whole, ...asked() }, isUnchanged);
    if (known) return known;

    const mayBeBase = call.request.session && !this.state.base?.tree;
    const found =
      mayBeBase && (await ifPossible(() => recordBase(repository, before, session.objects)));
    const isBlind =
      mayBeBase && before.work.files.length === 0 && before.work.head === this.state.base?.commit;
    const answer = await this.run(isUnchanged, Boolean(isBlind));
    const after = await ifPossible(() => treeOf(repository, call.cancelled));
    if (!after || after.code !== before.code || call.cancelled.aborted) return answer;
    if (this.hasPassed && found) this.state.base = found;
    // With no id, nothing but a pass shows where a session ends.
    else if (this.hasPassed && !this.state.base?.tree) this.state = { ...FRESH };

    // A file that this run and the last have both written is a report. Any other is untested.
    const changed = othersChanged(before, after);
    const isReport = (other: string) => outputs.includes(other);
    const isNew = (other: string) => !before.others.has(other);
    const { decision, message: told, isUrgent } = answer;
    const given = { ...asked(), blocked: decision !== undefined, told, isUrgent };
    if (changed.every((other) => isReport(other) || isNew(other))) {
      trees.push({ id: before.whole, ...given });
      if (changed.length > 0 && (given.blocked || changed.every(isReport)))
        trees.push({ id: after.whole, ...given });
    }
    await ifPossible(() => {
      writeRecord(file, { trees, outputs: changed });
    });
    return answer;
  }

  private async run(isUnchanged: boolean, isBlind = false): Promise<Answer> {
    const { call, state, repository } = this;
    const { base } = state;
    const seen: { full?: FullRun } = {};
    try {
      const judged = await call.judge({
        base: base && { ...base, isSessionStart: base.tree !== undefined },
        mergedCommits: async () => repository && mergedCommits(repository, base),
        onFullRun: (full) => (seen.full = full),
      });
      const { full } = seen;
      const { lost, replaced } = lostAmong(state.failed, full, judged.result);
      const kept = state.failed.filter(({ name }) => !replaced.includes(name));
      if (full) state.failed = withFailures(kept, full, judged.result);
      const answer = answerTo(judged, { ...full, lost, replaced, isUnchanged, isBlind });
      this.hasPassed = judged.result.passed && !answer.decision;
      return answer;
    } catch (error) {
      return failure(messageOf(error));
    }
  }
}

/** Records where a session begins. It never blocks, and runs no test. */
async function begin(repository: Repository, session: Session, call: Call): Promise<Answer> {
  try {
    // With no id, each start is that of a new session.
    if (!call.request.session) await session.forget();
    if (session.hasBegun) return {};
    const tree = await treeOf(repository, call.cancelled);
    session.begin(await recordBase(repository, tree, session.objects));
    return {};
  } catch (error) {
    return letGo(`The start of this session could not be recorded: ${messageOf(error)}.`);
  }
}

/** Has `judge` run the gate, unless this working tree has had its answer. */
export async function answerRequest(call: Call): Promise<Answer> {
  const { event, session: id } = call.request;
  const repository = await checkoutOf(call.cwd);
  const session = new Session(id, repository ?? call.cwd, [repository?.prefix ?? '', ...call.gate]);
  await ifPossible(() => session.tidy());
  if (event === 'stopped') return new Stop(call, session, repository).answer();
  return event === 'started' && repository ? begin(repository, session, call) : {};
}
