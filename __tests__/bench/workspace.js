import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openCopy } from '../../src/workspace/copy/private-copy.js';
import { takeSnapshot } from '../../src/workspace/copy/snapshot.js';
import { findBase } from '../../src/workspace/git/base.js';
import { commit, folder, git, read, write } from '../support/files.js';
import { checkoutIn, FULL, NARROWED, ON_BASE, startIn } from '../workspace/scene.js';
import { paired } from './measure.js';

const stop = new AbortController().signal;

/** `count` small files, each unlike the others, `perFolder` to a folder. */
function files(count, text, { top = 'src', perFolder = 100, every = 1 } = {}) {
  const numbers = Array.from({ length: count }, (_, index) => index * every);
  return Object.fromEntries(
    numbers.map((n) => [
      `${top}/${Math.floor(n / perFolder)}/${n}.js`,
      `${text} ${n}\n`.repeat(20),
    ]),
  );
}

function checkout(content) {
  const cwd = folder(content);
  git(cwd, 'init', '--initial-branch', 'main');
  git(cwd, 'config', 'gc.auto', '0');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--quiet', '--message', 'start');
  return cwd;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return { ms: performance.now() - start };
}

function expectClean(cwd) {
  if (git(cwd, 'status', '--porcelain')) throw new Error(`${cwd} is not as it was.`);
}

export async function reset(report) {
  // Each round writes other content, as a test would. Git would not store the same bytes twice.
  let round = 0;
  const cases = {
    '20,000 edited files': [files(20_000, 'old'), () => files(20_000, `edit ${round++}`)],
    '50,000 new files in one folder': [
      files(100, 'old'),
      () => files(50_000, `new ${round++}`, { top: 'out', perFolder: Infinity }),
    ],
  };
  for (const [what, [content, mess]] of Object.entries(cases)) {
    const cwd = checkout(content);
    const undoing = (prepare) => async () => {
      const undo = await prepare();
      write(cwd, mess());
      const time = await timed(undo);
      expectClean(cwd);
      return time;
    };
    const [stash, ours] = await paired(
      3,
      undoing(() => () => git(cwd, 'stash', '--quiet', '--include-untracked')),
      undoing(async () => {
        const { run } = await checkoutIn(cwd, { start: { covers: 'what git sees' } });
        await run(FULL);
        return () => run(FULL);
      }),
    );
    report(`git stash -u, ${what}`, stash.ms / 1000, Infinity, ' s');
    report('a reset, against that', ours.ms / stash.ms, 3, 'x');
  }
}

export async function swap(report) {
  const cwd = checkout({ ...files(50_000, 'base'), '.gitignore': 'node_modules/\ncoverage/\n' });
  git(cwd, 'checkout', '-b', 'topic');
  commit(write(cwd, files(50, 'change', { every: 1000 })));
  const gate = async (work) => {
    const { checkout, run } = await checkoutIn(cwd);
    await run(FULL, work.attempt);
    const time = await timed(async () => {
      await work.sideRun(checkout, run);
      if ((await checkout.restore()).length > 0) throw new Error('Not all is back.');
    });
    await checkout.close();
    return time;
  };
  const [switching] = await paired(5, () =>
    gate({
      async sideRun(checkout, run) {
        const base = await findBase({ cwd, env: {}, stop });
        checkout.compareWith(base);
        await run({ ...ON_BASE, tests: NARROWED.tests }, 'grep -q base src/0/0.js');
      },
    }),
  );
  expectClean(cwd);
  report('to the base and back, 50 of 50,000 files', switching.ms / 1000, 2, ' s');
  const [starting] = await paired(5, () =>
    timed(async () => (await checkoutIn(cwd)).checkout.close()),
  );
  report('the first checkpoint there', starting.ms / 1000, Infinity, ' s');

  write(cwd, files(50_000, 'library', { top: 'node_modules' }));
  const cover = (text) => () => void write(cwd, files(1000, text, { top: 'coverage' }));
  const [keeping] = await paired(3, async () => {
    const time = await gate({
      attempt: cover('covered'),
      sideRun: (_, run) => run(NARROWED, cover('few')),
    });
    if (!read(cwd, 'coverage/0/0.js').startsWith('covered')) throw new Error('It is not back.');
    git(cwd, 'clean', '-dfXq', 'coverage');
    return time;
  });
  report('keeping and restoring 1,000 coverage files there', keeping.ms / 1000, Infinity, ' s');
}

export async function copy(report) {
  const ignore = { '.gitignore': 'node_modules/\n' };
  const cases = {
    '5,000 tracked files and 45,000 of packages': [5000, 45_000],
    '50,000 tracked files': [50_000, 0],
  };
  for (const [what, [own, installed]] of Object.entries(cases)) {
    const cwd = checkout({
      ...ignore,
      ...files(own, 'own'),
      ...files(installed, 'library', { top: 'node_modules' }),
    });
    // A file that has only just been written is copied each time.
    await sleep(2000);
    let round = 0;
    const copying = async () => {
      write(cwd, files(10, `edit ${round++}`));
      const start = await startIn(cwd, { isBorrowed: true });
      const work = await takeSnapshot(start);
      const options = {
        cwd,
        spare: [],
        memory: [],
        env: {},
        scripts: '',
        tell() {},
        stop,
      };
      execFileSync('sync');
      const time = await timed(async () => (await openCopy(start, work, options)).release());
      await start.git.lock.leave();
      return time;
    };
    const names = readdirSync(cwd).filter((name) => name !== '.git');
    const [plain, first, again] = await paired(
      5,
      () => (
        execFileSync('sync'),
        timed(() => execFileSync('cp', ['-a', ...names, folder()], { cwd }))
      ),
      () => ((process.env.XDG_CACHE_HOME = folder()), copying()),
      copying,
    );
    report(`cp -a, ${what}`, plain.ms / 1000, Infinity, ' s');
    report('the first private copy, against that', first.ms / plain.ms, 1.5, 'x');
    report('bringing it up to date after ten edits', again.ms / 1000, 1, ' s');
  }
}
