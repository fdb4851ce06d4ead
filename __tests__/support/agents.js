// Plays a coding agent: sends the hook what that agent's docs say it sends, and reads the reply as they say.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { expect } from '@jest/globals';
import { cli } from './entries.js';
import { folder, read } from './files.js';
import { AUTO } from './working-tree.js';

export const FLAGS = [...AUTO, '--rerun-when', 'always', '--reruns', '1', '--diagnose', '5m'];

const common = ({ id, cwd }) => ({ session_id: id, cwd, transcript_path: '/nowhere.jsonl' });
const start = (turn) => ({ ...common(turn), hook_event_name: 'SessionStart', source: turn.source });
const stop = (turn) => ({
  ...common(turn),
  hook_event_name: turn.subagent ? 'SubagentStop' : 'Stop',
  agent_id: turn.subagent,
  stop_hook_active: turn.blocks > 0,
  last_assistant_message: 'Done. {"status":"aborted","source":"startup"}',
});
const blockIn = ({ decision, reason }) => (decision === 'block' ? reason : undefined);
const usual = (reply) => ({ sentBack: blockIn(reply), told: reply.systemMessage });
const cursor = ({ id, cwd }) => ({
  conversation_id: id,
  cursor_version: '3.7.21',
  workspace_roots: [cwd],
});

export const AGENTS = {
  claude: { start, stop, hear: usual },
  codex: {
    start: (turn) => ({ ...start(turn), model: 'm', permission_mode: 'default' }),
    stop: (turn) => ({ ...stop(turn), model: 'm', turn_id: '1', transcript_path: null }),
    hear(reply) {
      // Its schema allows no other key.
      expect(['decision', 'reason', 'systemMessage']).toEqual(
        expect.arrayContaining(Object.keys(reply)),
      );
      return usual(reply);
    },
  },
  gemini: {
    start: (turn) => ({ ...start(turn), timestamp: new Date().toISOString() }),
    stop: (turn) => ({
      ...common(turn),
      hook_event_name: 'AfterAgent',
      timestamp: new Date().toISOString(),
      prompt: 'Mend it.',
      prompt_response: 'Done.',
      stop_hook_active: false,
    }),
    hear: usual,
  },
  copilot: {
    start: ({ id, cwd, source }) => ({ sessionId: id, timestamp: Date.now(), cwd, source }),
    stop: ({ id, cwd, blocks }) => ({
      ...{ sessionId: id, timestamp: Date.now(), cwd, transcriptPath: '/nowhere.jsonl' },
      ...{ stopReason: 'end_turn', stop_hook_active: blocks > 0 },
    }),
    hear: (reply) => ({
      sentBack: blockIn(reply),
      told: reply.type === 'progress' ? reply.message : undefined,
    }),
  },
  cursor: {
    start: (turn) => ({ ...cursor(turn), hook_event_name: 'sessionStart', session_id: turn.id }),
    stop: (turn) => ({
      ...cursor(turn),
      ...{ hook_event_name: 'stop', status: turn.status, loop_count: turn.blocks },
    }),
    hear: (reply) => ({ sentBack: reply.followup_message }),
  },
  /** A script of somebody's own, which names no session. */
  plain: { stop: ({ blocks }) => ({ stop_hook_active: blocks > 0 }), hear: usual },
};

/**
 * `stop` asks for leave to end a turn, and `runs` counts the starts of the command. The hook's
 * process starts in `project`, and the agent works in `cwd`.
 */
export function agentIn(project, options = {}) {
  const { kind = 'claude', flags = FLAGS, command = 'node --test' } = options;
  const [counter, home] = [path.join(folder(), 'runs'), folder()];
  const turn = { id: randomUUID(), cwd: project, blocks: 0, status: 'completed' };
  async function send(event, { env, ...more } = {}) {
    const request = JSON.stringify(AGENTS[kind][event]({ source: 'startup', ...turn, ...more }));
    const script = `echo >> ${counter}; echo LOUD; ${command}`;
    const run = await cli(['--stop-hook', ...flags, '--command', script], {
      cwd: project,
      env: { HOME: home, ...options.env, ...env },
      meanwhile: (child) => child.stdin.end(request),
    });
    expect([run.code, run.stdout.trim().split('\n').length]).toEqual([0, 1]);
    expect(run.stderr).not.toMatch(/^LOUD/m);
    const heard = AGENTS[kind].hear(JSON.parse(run.stdout));
    turn.blocks = heard.sentBack ? turn.blocks + 1 : 0;
    return heard;
  }
  return {
    home,
    turn,
    runs: () => read(counter)?.length ?? 0,
    start: (more) => send('start', more),
    stop: (more) => send('stop', more),
  };
}

export const told = (why) => ({ told: expect.stringContaining(why) });
export const sentBack = (why) => ({ sentBack: expect.stringContaining(why) });
