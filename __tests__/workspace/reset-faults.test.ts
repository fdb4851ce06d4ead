import { describe, expect, test } from '@jest/globals';
import { WINDOWS } from '../support/entries.js';
import { repository, write } from '../support/files.js';
import { acrossDevices, checkoutIn, fillDisk, FULL, intercepting, picture } from './scene.js';

const MESS = `for f in clean edited new; do echo "test $f" > $f; done; rm dir/gone
  mkdir -p out/deep; echo 'test deep' > out/deep/file`;
const WRITTEN = ['test clean\n', 'test edited\n', 'test new\n', 'test deep\n'];

async function scene(stop) {
  const cwd = write(repository({ clean: 'clean', edited: 'old', 'dir/gone': 'gone' }), {
    edited: 'mine',
  });
  const start = picture(cwd);
  const { run, kept, checkout } = await checkoutIn(cwd, { stop });
  await run(FULL, MESS);
  const messy = picture(cwd);
  /** Each tracked file is as it was or as the test left it, and all that the test wrote is somewhere. */
  const expectWhole = () => {
    const now = picture(cwd);
    for (const file of ['clean', 'edited', 'dir/gone']) {
      expect([start[file], messy[file]]).toContain(now[file]);
    }
    const texts = [now, picture(kept)].flatMap(Object.values).map((file) => file.slice(4));
    expect(texts).toEqual(expect.arrayContaining(WRITTEN));
  };
  return { cwd, start, messy, checkout, reset: (rerun) => run(FULL, rerun), expectWhole };
}

(WINDOWS ? describe.skip : describe).each([
  ['the same file system', () => () => {}],
  ['another file system', acrossDevices],
])('a reset that keeps its copies on %s', (_, devices) => {
  test('loses nothing, wherever a kill falls', async () => {
    const { cwd, start, reset, expectWhole } = await scene();
    const hook = (name, args) => {
      expectWhole();
      devices(cwd)(name, args);
    };
    await intercepting(hook, reset);
    expect(picture(cwd)).toEqual(start);
    expectWhole();
  });

  test.each([
    ['fails', 4, /ENOSPC/],
    ['is cancelled', 11, /cancelled/],
  ])('loses nothing and claims nothing, at whichever operation it %s', async (how, step, why) => {
    let failures = 0;
    for (let target = 0, count = Infinity; target < count; target += step) {
      const stopper = new AbortController();
      const { cwd, start, messy, checkout, reset, expectWhole } = await scene(stopper.signal);
      count = 0;
      const hook = (name, args) => {
        if (count++ !== target) devices(cwd)(name, args);
        else if (how === 'fails') fillDisk(name, args);
        else stopper.abort();
      };
      let hasRerun = false;
      const error = await intercepting(hook, () => reset(() => void (hasRerun = true))).then(
        () => undefined,
        (thrown) => thrown,
      );
      expectWhole();
      if (error) {
        expect(error.message).toMatch(why);
        [failures, count] = [failures + 1, Infinity];
        expect(await checkout.restore()).toEqual([]);
      }
      // Unless the rerun has started, the files are the failed attempt's again.
      expect([target, picture(cwd)]).toEqual([target, hasRerun ? start : messy]);
    }
    expect(failures).toBeGreaterThan(8);
  });
});
