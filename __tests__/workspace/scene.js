import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { comparing, fullAttempt, narrowedRerun, selecting } from '../../src/gate/plan.js';
import { BASE, withFromBase } from '../../src/gate/tree.js';
import { Borrowed } from '../../src/run/borrowed.js';
import { Checkout } from '../../src/run/checkout.js';
import { Limits } from '../../src/run/limits.js';
import { takeStart } from '../../src/workspace/checkpoint/start.js';
import { Swap } from '../../src/workspace/checkpoint/swap.js';
import { findBase } from '../../src/workspace/git/base.js';
import { folder, git } from '../support/files.js';

export const NEVER = new AbortController().signal;

export function sh(cwd, script) {
  return execFileSync('bash', ['-ec', script], { cwd, encoding: 'utf8', stdio: 'pipe' });
}

/** Every file, link and folder but `.git`, with its mode and bytes. Names are read as Latin-1. */
export function picture(root, within = '') {
  const bytes = (name) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, 'latin1')]);
  const found = {};
  for (const name of fs.readdirSync(bytes(within), 'latin1')) {
    if (name === '.git') continue;
    const file = within + name;
    const stats = fs.lstatSync(bytes(file));
    const mode = (stats.mode & 0o777).toString(8);
    if (stats.isSymbolicLink()) found[file] = `-> ${fs.readlinkSync(bytes(file))}`;
    else if (stats.isFile()) found[file] = `${mode} ${fs.readFileSync(bytes(file), 'latin1')}`;
    else Object.assign(found, { [`${file}/`]: mode }, picture(root, `${file}/`));
  }
  return found;
}

/** What we must never touch. */
export function headAndIndex(cwd) {
  return [git(cwd, 'rev-parse', 'HEAD'), fs.readFileSync(path.join(cwd, '.git/index'), 'latin1')];
}

/** Looks for the base of a run that is described as for `action`. */
export function baseOf({ cwd, env, payload }, options = {}) {
  const event = path.join(folder({ 'event.json': JSON.stringify(payload ?? {}) }), 'event.json');
  return findBase({ cwd, env: { GITHUB_EVENT_PATH: event, ...env }, stop: NEVER, ...options });
}

export function startIn(cwd, options) {
  return takeStart({
    cwd,
    store: path.join(folder(), 'store'),
    spare: [],
    memory: [],
    covers: 'all',
    ...options,
  });
}

/** The real swap, on its own. `put` and `putBack` throw if a file is not where it should be. */
export async function swapFor(base, store = folder()) {
  const start = await startIn(base.root, { store });
  const [swap, keep] = [new Swap(start, base), path.join(folder(), 'kept')];
  const { checkpoints, git } = start;
  let due = [];
  const putBack = async () => {
    due = [
      ...(await checkpoints.restore(due, { keep, force: true })),
      ...(await swap.takeOut(keep)),
    ];
    if (due[0]) throw new Error(`${due[0].error.message}; run \`${swap.recovery}\``);
  };
  return {
    keep,
    putBack,
    async put(files, stop) {
      const now = await checkpoints.look(stop);
      await checkpoints.keep(now, () => true, stop);
      await swap.put(now, Array.isArray(files) ? withFromBase(files, base) : files, keep, stop);
    },
    close: () => git.lock.release().then(() => git.lock.leave()),
  };
}

export const FULL = fullAttempt('rerun');
export const NARROWED = narrowedRerun(selecting([]));
export const ON_BASE = comparing('base', 'all', BASE);

/**
 * The real checkout of a gate, with no process: `run(plan, work)` calls `work` in place of the
 * command. `work` is a shell script, or a function that is given the folder to work in, and gives
 * what the command would show.
 */
export async function checkoutIn(
  cwd,
  { isolation = 'workspace', build, start, stop = NEVER, env = {} } = {},
) {
  const [notes, limits, kept] = [[], new Limits(stop), folder()];
  const note = (text) => notes.push(text);
  const options = { limits, build, env, note, leftAtTheEnd: path.join(kept, 'end') };
  const isBorrowed = isolation === 'process';
  const opened = await startIn(cwd, { ...start, isBorrowed });
  const own = { cwd, spare: [], memory: [], commands: '', hasExperiments: true, tell: note };
  const checkout = isBorrowed
    ? await Borrowed.open(opened, { ...options, ...own, ...start })
    : new Checkout(opened, { ...options, use: 'workspace' });
  let count = 0;
  const run = (plan, work = () => {}) =>
    checkout.carryOut(plan, {
      place: { directory: path.join(kept, String(++count)), leftBehind: [] },
      script: async (name) => name === 'build' && build !== undefined && (await build(), true),
      async run(copy) {
        const place = copy?.cwd ?? cwd;
        const {
          reports = new Map(),
          loaded = [],
          endedAtTests = false,
          ...seen
        } = (typeof work === 'string' ? void sh(place, work) : await work(place)) ?? {};
        return {
          seen: { exitCode: 0, log: '', runners: [], ...seen },
          reports,
          loaded,
          endedAtTests,
        };
      },
    });
  return { checkout, run, notes, kept, limits, start: opened };
}

/** Runs `work` while `hook(name, args)` is called before each of its file operations. */
export async function intercepting(hook, work) {
  const real = Object.entries(fs).filter(([name]) => name.endsWith('Sync'));
  const scratch = process.env.GATE_TEST_SCRATCH;
  let busy = false;
  for (const [name, call] of real) {
    if (['existsSync', 'realpathSync'].includes(name)) continue;
    fs[name] = (...args) => {
      if (busy || !args.slice(0, 2).some((arg) => String(arg).startsWith(scratch))) {
        return call(...args);
      }
      busy = true;
      try {
        hook(name, args);
        return call(...args);
      } finally {
        busy = false;
      }
    };
  }
  try {
    return await work();
  } finally {
    Object.assign(fs, Object.fromEntries(real));
  }
}

export function fault(code) {
  return Object.assign(new Error(`${code}: injected`), { code });
}

/** Fails as a full disk does: a copy gets as far as its first byte. */
export function fillDisk(name, args) {
  if (name === 'copyFileSync') fs.writeFileSync(args[1], '?');
  throw fault('ENOSPC');
}

/** For `intercepting`: as if the checkout had a file system to itself. */
export function acrossDevices(cwd) {
  return (name, [from, to]) => {
    const crosses = String(from).startsWith(cwd) !== String(to).startsWith(cwd);
    if (crosses && ['renameSync', 'linkSync'].includes(name)) throw fault('EXDEV');
  };
}

/** For `intercepting`: finds the checkout's files whatever the case of their names, as macOS does. */
export function ignoringCase(cwd) {
  const found = (file) => {
    if (file === cwd) return cwd;
    const [parent, name] = [found(path.dirname(file)), path.basename(file)];
    const names =
      fs.existsSync(parent) && fs.statSync(parent).isDirectory() ? fs.readdirSync(parent) : [];
    return path.join(parent, names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
  };
  return (name, args) => {
    const isRespelling = name === 'renameSync' && args[0].toLowerCase() === args[1].toLowerCase();
    for (const at of isRespelling ? [0] : [0, 1])
      if (String(args[at]).startsWith(`${cwd}/`)) args[at] = found(args[at]);
  };
}
