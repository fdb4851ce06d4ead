import { spawn } from 'node:child_process';

const REMOVE = 'fs.rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 3 })';

/** After the end-to-end suite that takes minutes, which nobody need wait for. */
export default function tearDown() {
  const args = ['--eval', REMOVE, process.env.GATE_TEST_SCRATCH];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore' }).unref();
}
