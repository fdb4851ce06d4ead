import { rmSync } from 'node:fs';

export default function tearDown() {
  rmSync(process.env.GATE_TEST_SCRATCH, { recursive: true, force: true, maxRetries: 3 });
}
