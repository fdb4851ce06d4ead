import path from 'node:path';
import { findFiles } from '../reports/find-files.js';
import { missingResult, type Candidate } from './members.js';
import { GateResult } from '../result/schema.js';
import { messageOf } from '../text.js';
import { MAX_JSON_MIB } from '../reports/limits.js';
import { conform, parseJson, readText } from '../reports/text-file.js';

/** Other gates' results, and a member for each unreadable file and for each glob that finds none. */
export async function readResultFiles(
  globs: string[],
  cwd: string,
): Promise<{ results: GateResult[]; candidates: Candidate[] }> {
  const results: GateResult[] = [];
  const candidates: Candidate[] = [];
  for (const glob of globs.filter((pattern) => !pattern.startsWith('!'))) {
    if ((await findFiles([glob], cwd)).length > 0) continue;
    candidates.push(missingResult(glob, 'not found', 'No file matches. Was it downloaded?'));
  }
  for (const file of await findFiles(globs, cwd)) {
    try {
      results.push(conform(GateResult, parseJson(await readText(file, MAX_JSON_MIB))));
    } catch (error) {
      const detail = `This is no result file of version 1: ${messageOf(error)}.`;
      candidates.push(missingResult(path.relative(cwd, file), 'unreadable', detail));
    }
  }
  return { results, candidates };
}
