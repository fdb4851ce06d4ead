import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';

const WINDOWS = process.platform === 'win32';

/**
 * Makes one call to the cache client with gzip, which every runner has. The compression is part of
 * an entry's identity, and the client has no setting for it: it takes zstd if `zstd --version`
 * prints anything. So for the length of the call, `zstd` is a program that prints nothing.
 */
export async function withGzip<T>(call: () => Promise<T>): Promise<T> {
  const { env } = process;
  const { PATH = '' } = env;
  const folder = await mkdtemp(path.join(env.RUNNER_TEMP || os.tmpdir(), 'binary-gate-gzip-'));
  try {
    const [name, script] = WINDOWS ? ['zstd.cmd', '@exit /b 0\r\n'] : ['zstd', '#!/bin/sh\n'];
    await writeFile(path.join(folder, name), script, { mode: 0o755 });
    // The client runs Git's tar from there, which finds the gzip beside it only through PATH.
    const git = WINDOWS && env.PROGRAMFILES ? [path.join(env.PROGRAMFILES, 'Git/usr/bin')] : [];
    env.PATH = [folder, PATH, ...git].join(path.delimiter);
    return await call();
  } finally {
    env.PATH = PATH;
    await rm(folder, { recursive: true, force: true });
  }
}
