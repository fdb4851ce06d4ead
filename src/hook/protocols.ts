// What Claude Code, Codex, Gemini CLI, Copilot and Cursor send to a hook, and what each takes back.
import { addAbortSignal, type Readable } from 'node:stream';
import type { Answer } from './answer.js';

export interface Request {
  /** The others share Claude Code's words. */
  agent: 'copilot' | 'cursor' | 'other';
  /** A session that is `resumed` or compacted has work of its own in the tree. */
  event: 'started' | 'resumed' | 'stopped' | 'aborted';
  /** Empty if it does not say. */
  session: string;
  /** Empty for the main agent. */
  subagent: string;
  /** Where it works. Cursor may have several folders open. */
  folders: string[];
  /** Whether a hook has sent it back. Gemini CLI says no after any edit, and Cursor yes for good. */
  wasSentBack: boolean;
}

/** The agent writes at once. Anyone else may leave the pipe open, and write nothing. */
const WAIT_MS = 500;

async function inputOf(stdin: Readable & { isTTY?: boolean }): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = [];
  try {
    if (!stdin.isTTY)
      for await (const chunk of addAbortSignal(AbortSignal.timeout(WAIT_MS), stdin))
        chunks.push(chunk as Buffer);
  } catch {
    // What has come by now is all there is.
  }
  try {
    return { ...(JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))) as object) };
  } catch {
    return {};
  }
}

const textsIn = (...values: unknown[]) =>
  values.flat().filter((value): value is string => typeof value === 'string' && value !== '');

function eventOf({ hook_event_name: name, source, status }: Record<string, unknown>) {
  // Copilot names no event in its own format.
  const isStart = typeof name === 'string' ? /^sessionStart$/i.test(name) : source !== undefined;
  if (isStart) return /^(?:resume|compact|fork)$/.test(String(source)) ? 'resumed' : 'started';
  return status === 'aborted' ? 'aborted' : 'stopped';
}

export async function readRequest(stdin: Readable): Promise<Request> {
  const input = await inputOf(stdin);
  const isCursor = 'conversation_id' in input || 'loop_count' in input;
  const isCopilot = 'sessionId' in input || ('stop_reason' in input && 'timestamp' in input);
  return {
    agent: isCursor ? 'cursor' : isCopilot ? 'copilot' : 'other',
    event: eventOf(input),
    session: textsIn(input.conversation_id, input.session_id, input.sessionId)[0] ?? '',
    subagent: textsIn(input.agent_id)[0] ?? '',
    // Cursor puts a slash before a drive's letter.
    folders: textsIn(input.cwd, input.workspace_roots).map((one) => one.replace(/^\/(?=\w:)/, '')),
    wasSentBack: input.stop_hook_active === true || Number(input.loop_count) > 0,
  };
}

/** The JSON to print. */
export function replyTo({ agent }: Request, answer: Answer): object {
  if (answer.decision) {
    const block = { decision: 'block', reason: answer.reason };
    // Cursor reads the first form from Claude Code's hooks, and the second from its own.
    return agent === 'cursor' ? { ...block, followup_message: answer.reason } : block;
  }
  const { message, isUrgent } = answer;
  if (!message) return {};
  if (agent === 'copilot') return { type: 'progress', message };
  if (agent === 'other') return { systemMessage: message };
  // Cursor shows the person nothing but the next prompt.
  return isUrgent
    ? { followup_message: `${message}\nTell the user this, and change nothing.` }
    : {};
}
