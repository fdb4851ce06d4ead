// Under `delays`, the threads and processes that a test starts are late, and so is what they do.
import childProcess = require('node:child_process');
import net = require('node:net');
import threads = require('node:worker_threads');
import lateness = require('./lateness.cjs');
import patterns = require('./pattern.cjs');
import sandboxes = require('./sandboxes.cjs');
import stall = require('./stall.cjs');
import wrap = require('./wrap.cjs');

// Bound now, since a test may replace them.
const { spawnSync } = childProcess;
const { stringify } = JSON;

/** start.cts looks for it, in a thread's data and in a process's environment. */
const SHARE = 'BINARY_GATE_LATENESS';
const PRELOAD = require.resolve('./preload.cjs');
const OPTIONS = 'NODE_OPTIONS=';
/** Any other program would keep our variables, and may be asked to show them. */
const RUNS_NODE =
  /(?:^|[\\/])(?:node|npm|npx|pnpm|yarn|tsx)(?:\.\w+)?$|[\\/]node_modules[\\/]|\.[cm]?js$/;

/** A worker with options of its own does not load our preload. */
function delayWorkers(): void {
  const Worker = new Proxy(threads.Worker, {
    construct(plain, [file, options]: [string, threads.WorkerOptions?], kind) {
      threads.setEnvironmentData(SHARE, lateness.share());
      const own = options?.execArgv && {
        ...options,
        execArgv: [...options.execArgv, '--require', PRELOAD],
      };
      return Reflect.construct(plain, [file, own ?? options], kind) as object;
    },
  });
  Object.assign(threads, { Worker });
}

/** For a shell, it is the first word of its script. */
function programOf([first, flag, script]: unknown[]): string {
  return flag === '-c' ? (/[^\s"']+/.exec(String(script))?.[0] ?? '') : String(first);
}

function reachNode(args: unknown[], variables: unknown[]): void {
  const share = RUNS_NODE.test(programOf(args)) && lateness.share();
  if (!share) return;
  const at = variables.findIndex((pair) => String(pair).startsWith(OPTIONS));
  const [own = OPTIONS] = at < 0 ? [] : variables.splice(at, 1);
  variables.push(`${String(own)} --require ${stringify(PRELOAD)}`, `${SHARE}=${share.join()}`);
}

/** Another process continues it, since this one may block until the child has done its work. */
function startLate(pid: number): void {
  const ms = patterns.below(2) === 0 || process.platform === 'win32' ? 0 : lateness.take();
  if (ms === 0) return;
  const script = 'kill -s STOP $0 || exit; (/bin/sleep $1; kill -s CONT $0) &';
  spawnSync('/bin/sh', ['-c', script, String(pid), String(ms / 1000)], {
    stdio: 'ignore',
    env: {},
  });
}

function delayProcesses(): void {
  sandboxes.start();
  sandboxes.onLaunch(reachNode);
  wrap(
    childProcess.ChildProcess.prototype,
    'spawn',
    (spawn) =>
      function (...args) {
        const result = spawn.apply(this, args);
        const { _handle: handle, pid } = this as { _handle?: object; pid: number };
        if (result !== 0 || !handle) return result;
        startLate(pid);
        wrap(handle, 'onexit', (onexit) => (...ending) => {
          lateness.late(() => onexit.apply(handle, ending));
        });
        return result;
      },
  );
}

function start(): void {
  delayWorkers();
  delayProcesses();
}

/** In a child. It may be held up before it tells its parent something, and just after. */
function stallAroundMessages(): void {
  const senders = [
    [net.Socket.prototype, '_writeGeneric'],
    [process, 'send'],
    [threads.parentPort ?? {}, 'postMessage'],
  ] as const;
  for (const [owner, name] of senders) {
    wrap(
      owner,
      name,
      (send) =>
        function (...args) {
          stall(lateness.nextMs());
          const result = send.apply(this, args);
          stall(lateness.nextMs());
          return result;
        },
    );
  }
}

export = { stallAroundMessages, start };
