import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { RUNNERS } from '../runners/index.js';
import { asWord } from '../runners/node-options.js';
import { scriptsOf } from '../runners/scripts.js';
import { offsetOf } from '../settings/clock-time.js';
import { hasFaketime, shiftByFaketime } from './faketime.js';
import { droppedBy } from './unwatched.js';
import type { Applied, Start, Way } from './way.js';

const NEEDS_FAKETIME = 'outside Node it needs libfaketime: install `faketime`';
const NOT_IN_GO = 'Go reads the time straight from the kernel';
const SLACK_MS = 2000;

/** Coverage tools count, and loaders compile, every file that is not below a node_modules. */
async function shiftNode(offsetMs: number, { directory, plugins, env }: Start) {
  const folder = path.join(directory, 'node_modules', 'binary-gate-clock');
  const [file, reached] = [path.join(folder, 'clock.cjs'), path.join(folder, 'reached')];
  await cp(path.join(plugins, 'plugin', 'clock.cjs'), file);
  await writeFile(path.join(folder, 'offset.json'), String(offsetMs));
  const option = `--require ${asWord(file)}`;
  const applied: Applied = {
    env: { NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${option}`.trim() },
    asked: { clock: { file, option } },
  };
  return { applied, wasReached: () => existsSync(reached) };
}

/** The command's clock starts at another time, and runs on from there. */
export const clock: Way = {
  whyNot(runner, setting) {
    if (runner === 'go') return NOT_IN_GO;
    return !runner || RUNNERS[runner].hasNodePreload || hasFaketime(setting)
      ? undefined
      : NEEDS_FAKETIME;
  },
  async apply(value, start) {
    const from = Date.now();
    const offsetMs = offsetOf(value, from, start.zone ?? start.env.TZ);
    // Every run takes the same way. They shift different things, which would pass for a flake.
    const { applied, wasReached } = hasFaketime(start)
      ? { applied: await shiftByFaketime(offsetMs, start), wasReached: () => true }
      : await shiftNode(offsetMs, start);
    return {
      ...applied,
      async lapses(runs) {
        if (runs.length === 0) {
          if (/\bgo test\b|\bgotestsum\b/.test(await scriptsOf(start))) return [{ why: NOT_IN_GO }];
          return wasReached() ? droppedBy(start) : [{ why: NEEDS_FAKETIME }];
        }
        // Each runner says when it started, by its own clock.
        const isShifted = (at: number) => at >= from - SLACK_MS && at <= Date.now() + SLACK_MS;
        return runs
          .filter(({ startedAt }) => !isShifted(startedAt - offsetMs))
          .map(({ runner }) => ({ runner, why: `the shifted clock did not reach ${runner}` }));
      },
    };
  },
};
