import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { cli } from '../support/entries.js';
import { folder, ROOT } from '../support/files.js';
import { seeded } from '../support/suite.js';
import { messyShop, stateOf } from '../support/working-tree.js';
import { sh } from '../workspace/scene.js';

const KILLS = 50;
const GATE = ['--diagnose', '5m', '--reruns', '1', '--command', 'grep -q 90 price.js'];
const PRELOAD = `--require ${path.join(ROOT, '__tests__/workspace/kill.cjs')}`;

// A swap takes milliseconds, so most kills fall on a random write and not at a random time.
test.concurrent.each([1, 2, 3, 4])(
  `after each of ${KILLS} kills, \`--recover\` leaves all as it was (seed %i)`,
  async (seed) => {
    const random = seeded(seed);
    const cwd = messyShop();
    sh(cwd, String.raw`echo mine > $'no UTF-8 \xe9'`);
    const before = stateOf(cwd);
    const killedAt = (args, write) =>
      cli(args, { cwd, env: { NODE_OPTIONS: PRELOAD, KILL_AT: String(write) } });
    const whole = await killedAt([...GATE, '--json'], Infinity);
    const { cause, durationMs } = JSON.parse(whole.stdout);
    const writes = Number(/^writes: (\d+)$/m.exec(whole.stderr)[1]);
    expect(cause).toBe('CHANGE');

    let [kills, disturbed] = [0, 0];
    while (kills < KILLS) {
      const meanwhile = (child) => sleep(random() * durationMs).then(() => child.kill('SIGKILL'));
      const { code } = await (random() < 0.3
        ? cli(GATE, { cwd, meanwhile })
        : killedAt(GATE, Math.floor(random() * writes)));
      if (code === null) kills++;
      if (JSON.stringify(stateOf(cwd)) !== JSON.stringify(before)) disturbed++;
      // The recovery may be killed too.
      if (random() < 0.3) await killedAt(['--recover'], Math.floor(random() * 40));
      const recovered = await cli(['--recover'], { cwd, env: { TMPDIR: folder() } });
      expect([recovered.code, stateOf(cwd)]).toEqual([0, before]);
      expect(existsSync(path.join(cwd, '.git/binary-gate-swap'))).toBe(false);
    }
    expect(disturbed).toBeGreaterThan(KILLS / 4);
  },
  1_200_000,
);
