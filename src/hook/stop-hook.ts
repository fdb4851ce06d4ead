import { messageOf } from '../text.js';
import { Lock } from '../workspace/checkpoint/lock.js';
import { statsOf } from '../workspace/files.js';
import { Repository } from '../workspace/git/repository.js';
import { letGo, type Answer } from './answer.js';
import { readRecord, recordFile, writeRecord } from './record.js';
import { othersChanged, treeOf } from './tree.js';

/** An agent that changes something each time, and never the right thing, is let go after so many. */
const MOST_BLOCKS = 5;

interface Call {
  cwd: string;
  /** All that tells this gate from another. */
  gate: string[];
  /** As `wasSentBack` gives it. */
  wasSentBack: boolean | undefined;
  cancelled: AbortSignal;
}

/** Runs the gate, against this base unless the flags name one. */
type Judge = (base?: string) => Promise<{ answer: Answer; base?: string }>;

const verdictIn = (reason: string) => reason.split('\n')[0];

/** Where nothing can be remembered, only the agent's own word keeps it from looping. */
function onlyOnce(answer: Answer, { wasSentBack }: Call): Answer {
  return answer.decision && wasSentBack
    ? letGo(verdictIn(answer.reason), 'The agent has been sent back once, so it may stop.')
    : answer;
}

async function remembering(call: Call, repository: Repository, judge: Judge): Promise<Answer> {
  // These may be the base's files, which once passed. The gate will say so.
  if (statsOf(new Lock(repository).folder)) return onlyOnce((await judge()).answer, call);
  const file = recordFile(repository.gitDirectory, [repository.prefix, ...call.gate]);
  const { trees, outputs, ...last } = readRecord(file);
  const turn = call.wasSentBack === false ? { blocks: 0, base: undefined } : last;
  const before = await treeOf(repository, call.cancelled);
  const seen = trees.findLast(({ id }) => id === before.whole);
  if (seen) {
    writeRecord(file, { trees, outputs, blocks: 0 });
    if (seen.blocked === undefined) return seen.told ? { systemMessage: seen.told } : {};
    return letGo(
      seen.blocked,
      'No file has changed since the agent was sent back for that, so it may stop.',
    );
  }

  const { answer, base } = await judge(turn.base);
  const after = await treeOf(repository, call.cancelled);
  const blocked = answer.decision && verdictIn(answer.reason);
  const told = answer.decision ? undefined : answer.systemMessage;
  // The next call finds the reports that this run wrote. But what somebody edited meanwhile is untested.
  const changed = othersChanged(before, after);
  const isOutput = (other: string) => !before.others.has(other) || outputs.includes(other);
  if (before.code === after.code && changed.every(isOutput))
    for (const id of new Set([before.whole, after.whole])) trees.push({ id, blocked, told });
  const goesOn = answer.decision && turn.blocks < MOST_BLOCKS;
  const next = goesOn ? { blocks: turn.blocks + 1, base: base ?? turn.base } : { blocks: 0 };
  writeRecord(file, { trees, outputs: changed, ...next });
  return answer.decision && !goesOn
    ? letGo(blocked, `The agent has been sent back ${MOST_BLOCKS} times in a row, so it may stop.`)
    : answer;
}

/** Has `judge` run the gate, unless this working tree has had its answer. Never throws. */
export async function stopHook(call: Call, judge: Judge): Promise<Answer> {
  let judged: ReturnType<Judge> | undefined;
  const once: Judge = (base) =>
    (judged ??= judge(base).catch((error: unknown) => ({
      answer: { decision: 'block', reason: `Binary Gate itself failed: ${messageOf(error)}.` },
    })));
  try {
    return await remembering(call, await Repository.open(call.cwd), once);
  } catch {
    return onlyOnce((await once()).answer, call);
  }
}
