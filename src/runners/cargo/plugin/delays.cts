// The condition `delays`. The C compiler that cargo links with builds late-threads.c for this run.
import childProcess = require('node:child_process');
import fs = require('node:fs');
import path = require('node:path');
import type Channel = require('../../plugin/channel.cjs');

const lapse = (channel: Channel, why: string) => {
  channel.send({ event: 'lapse', kind: 'delays', why });
};

/** Has the programs that get `env` start their threads late. Gives what to call once one has run. */
function delayThreads(
  longestMs: number,
  env: NodeJS.ProcessEnv,
  folder: string,
  channel: Channel,
): () => void {
  const library = path.join(folder, `late-threads-${String(process.pid)}.so`);
  const source = path.join(__dirname, 'late-threads.c');
  const args = [
    '-shared',
    '-fPIC',
    `-DLONGEST_MS=${String(longestMs)}`,
    '-o',
    library,
    source,
    '-ldl',
  ];
  if (process.platform !== 'linux' || childProcess.spawnSync('cc', args).status !== 0) {
    lapse(channel, 'in Rust it needs Linux and a C compiler');
    return () => undefined;
  }
  const unreached = `${library}.unreached`;
  fs.writeFileSync(unreached, '');
  env.BINARY_GATE_DELAYS = unreached;
  env.LD_PRELOAD = [env.LD_PRELOAD, library].filter(Boolean).join(':');
  return () => {
    if (fs.existsSync(unreached)) lapse(channel, 'the test program is linked statically');
  };
}

export = delayThreads;
