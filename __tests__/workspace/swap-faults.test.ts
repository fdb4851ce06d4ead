import { cpSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Lock } from '../../src/workspace/checkpoint/lock.js';
import { Repository } from '../../src/workspace/git/repository.js';
import { pullRequestClone } from '../support/clone.js';
import { WINDOWS } from '../support/entries.js';
import { folder, git } from '../support/files.js';
import { baseOf, fault, fillDisk, intercepting, NEVER, picture, sh, swapFor } from './scene.js';

const WRITES = /^(?:copyFile|rename|link|symlink|unlink|mkdir|rmdir|lutimes|chmod|writeFile)Sync$/;

async function scene(cwd) {
  const run = pullRequestClone(
    { edit: 'base', 'dir/edit': 'base', 'old/gone': 'gone', toFolder: 'file', 'toFile/x': 'x' },
    (remote) =>
      sh(
        remote,
        `rm -r old toFolder toFile; mkdir new toFolder; ln -s edit link
        echo change | tee edit dir/edit new/added toFolder/y toFile; chmod +x edit`,
      ),
  );
  if (cwd) cpSync(run.cwd, cwd, { recursive: true, verbatimSymlinks: true });
  cwd ??= run.cwd;
  const base = await baseOf({ ...run, cwd });
  const swap = await swapFor(base);
  const all = base.changes.map((change) => change.path);
  const change = picture(cwd);
  await swap.put(all, NEVER);
  const onBase = picture(cwd);
  await swap.putBack();
  /** A file that both sides have is always there, and no file is ever anything but one side's. */
  const expectWhole = () => {
    const now = picture(cwd);
    for (const file of Object.keys({ ...change, ...onBase }).filter((one) => !one.endsWith('/'))) {
      expect([change[file], onBase[file]]).toContain(now[file]);
    }
  };
  return { cwd, swap, all, change, onBase, expectWhole };
}

const commandIn = (message) => /run `(git -C [^`]+)`/.exec(message)[1];

(WINDOWS ? describe.skip : describe)('the change comes back', () => {
  test('whichever operation of a swap fails', async () => {
    const { cwd, swap, all, change, onBase, expectWhole } = await scene();
    let failures = 0;
    for (let target = 0, count = Infinity; target < count; target++) {
      count = 0;
      const hook = (name, args) => count++ === target && fillDisk(name, args);
      await intercepting(hook, () => swap.put(all, NEVER)).then(
        () => expect(picture(cwd)).toEqual(onBase),
        () => (failures++, (count = Infinity)),
      );
      expectWhole();
      await swap.putBack();
      expect([target, picture(cwd)]).toEqual([target, change]);
    }
    expect(failures).toBeGreaterThan(30);
  });

  test('or the error gives the command that brings it back, whichever operation fails then', async () => {
    const { cwd, swap, all, change, expectWhole } = await scene();
    let failures = 0;
    for (let target = 0, count = Infinity; target < count; target++) {
      await swap.put(all, NEVER);
      count = 0;
      const hook = (name, args) => count++ === target && fillDisk(name, args);
      const error = await intercepting(hook, () => swap.putBack()).catch((thrown) => thrown);
      expectWhole();
      if (error) {
        failures++;
        expect(error.message).toContain('ENOSPC');
        sh(cwd, commandIn(error.message));
        expect(git(cwd, 'status', '--porcelain')).toBe('');
        await swap.putBack();
      }
      expect([target, picture(cwd)]).toEqual([target, change]);
    }
    expect(failures).toBeGreaterThan(10);
  });

  test('on a disk where no file can be written', async () => {
    const { cwd, swap, all, change } = await scene();
    await swap.put(all, NEVER);
    const hook = (name, args) => /^(?:copy|write)File/.test(name) && fillDisk(name, args);
    await intercepting(hook, () => swap.putBack());
    expect(picture(cwd)).toEqual(change);
  });

  test('on a file system without hard links', async () => {
    const { cwd, swap, all, change } = await scene();
    const hook = (name) => {
      if (name === 'linkSync') throw fault('EPERM');
    };
    await intercepting(hook, () => swap.put(all, NEVER));
    await swap.putBack();
    expect(picture(cwd)).toEqual(change);
  });

  test('after 200 cancellations at random moments of random mixes', async () => {
    const { cwd, swap, all, change, expectWhole } = await scene();
    const folders = ['toFile', 'toFile/x', 'toFolder', 'toFolder/y'];
    const mix = fc
      .tuple(fc.subarray(all.filter((file) => !folders.includes(file))), fc.subarray([folders]))
      .map((parts) => parts.flat(2));
    let stopped = 0;
    const moments = fc.integer({ min: 0, max: 150 });
    const property = fc.asyncProperty(
      mix,
      mix,
      fc.noBias(moments),
      async (first, second, moment) => {
        const stopper = new AbortController();
        await intercepting(
          () => moment-- === 0 && stopper.abort(),
          async () => {
            await swap.put(first, stopper.signal);
            await swap.putBack();
            await swap.put(second, stopper.signal);
          },
        ).catch((error) => {
          expect(error.name).toBe('AbortError');
          stopped++;
        });
        expectWhole();
        await swap.putBack();
        expect(picture(cwd)).toEqual(change);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(stopped).toBeGreaterThan(100);
  });

  test('by the recorded command, wherever a kill falls, and until then no gate starts', async () => {
    const { cwd, swap, all, change, expectWhole } = await scene(path.join(folder(), "it's $HOME"));
    const swapBoth = async () => {
      await swap.put(all, NEVER);
      await swap.putBack();
    };
    // A kill leaves the disk as it is between two operations, so each such state is copied.
    const states = new Map();
    await intercepting((name) => {
      if (!WRITES.test(name)) return;
      expectWhole();
      const key = JSON.stringify(picture(cwd));
      if (states.has(key)) return;
      states.set(key, folder());
      sh(cwd, `cp -a . ${states.get(key)}`);
    }, swapBoth);
    expect(states.size).toBeGreaterThan(20);

    const files = (all) => Object.entries(all).filter(([file]) => !/\/$|\.binary-gate-/.test(file));
    for (const state of states.values()) {
      sh(cwd, `find . -mindepth 1 -delete; cp -a ${state}/. .`);
      // The gate that was killed is this process, so its ticket must go.
      sh(cwd, 'rm .git/binary-gate-[0-9]*');
      const lock = new Lock(await Repository.open(cwd));
      const { recovery } = await lock.otherSwap();
      if (recovery) {
        sh(cwd, recovery);
        expect(await lock.otherSwap()).toBe('cleared');
      }
      expect(files(picture(cwd))).toEqual(files(change));
    }
  });
});
