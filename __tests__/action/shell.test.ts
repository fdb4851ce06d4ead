import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { which } from '@actions/io';
import { describe, expect, test } from '@jest/globals';
import { action, WINDOWS } from '../support/entries.js';
import { folder, read } from '../support/files.js';

/** A machine whose only shell is `program`, under the name `sh`. */
async function withoutBash(program, inputs) {
  const PATH = folder();
  symlinkSync(await which(program, true), path.join(PATH, 'sh'));
  return action({ 'rerun-when': 'never', ...inputs }, { env: { PATH } });
}

(WINDOWS ? describe.skip : describe)('without bash', () => {
  test.concurrent('the script runs in sh, and stops at its first failure', async () => {
    const run = await withoutBash('sh', { command: 'echo ran > a\n(exit 7)\necho ran > b' });
    expect(run.outputs['exit-code']).toBe('7');
    expect([read(run.cwd, 'a'), read(run.cwd, 'b')]).toEqual(['ran\n', undefined]);
    expect((await withoutBash('sh', { command: 'true' })).code).toBe(0);
  });

  test.concurrent('a failure in a pipeline counts, if that sh has pipefail', async () => {
    expect((await withoutBash('bash', { command: '(exit 7) | true' })).outputs['exit-code']).toBe(
      '7',
    );
  });

  test.concurrent('`shell: bash` is refused', async () => {
    const run = await withoutBash('sh', { command: 'true', shell: 'bash' });
    expect(run.verdict).toBe('RED blocked ESCALATE INVALID_INPUT');
  });
});
