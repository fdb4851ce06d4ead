import { copyFile, open, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { warning } from '@actions/core';
import { readLogTails } from '../run/log-tails.js';
import type { GateResult } from '../result/schema.js';
import { MAX_SUMMARY_BYTES, renderSummary } from '../render/summary.js';
import { clipBytes, messageOf } from '../text.js';

/** However much the command wrote, this much room is kept for the gate's own part. */
const RESERVED_BYTES = 32 * 1024;
const KEPT_COPY = 'command-summary.md';
const CUT = `_The command's own summary, below, was cut to fit. All of it is in \`${KEPT_COPY}\` in \`attempts-directory\`._\n\n`;

async function readHead(file: string): Promise<string> {
  const handle = await open(file, 'a+');
  try {
    const size = Math.min((await handle.stat()).size, MAX_SUMMARY_BYTES);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(size), 0, size, 0);
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** The verdict goes above whatever the command wrote, where no open tag of its can swallow it. */
export async function writeJobSummary(result: GateResult): Promise<void> {
  try {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file) throw new Error('GITHUB_STEP_SUMMARY is not set');
    const whole = await readHead(file);
    let theirs = clipBytes(whole, MAX_SUMMARY_BYTES - RESERVED_BYTES);
    if (theirs !== whole) {
      await copyFile(file, path.join(result.attemptsDirectory, KEPT_COPY));
      theirs = CUT + theirs;
    }
    if (theirs) theirs = `\n---\n\n${theirs}`;
    const room = MAX_SUMMARY_BYTES - Buffer.byteLength(theirs);
    await writeFile(file, renderSummary(result, await readLogTails(result), room) + theirs);
  } catch (error) {
    warning(
      `The job summary could not be written: ${messageOf(error)}. Read \`result-file\`, or set \`summary: false\`.`,
    );
  }
}
