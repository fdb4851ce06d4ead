import * as z from 'zod/mini';
import { STATUSES } from '../gate/vocabulary.js';
import { Expected, json, word } from './values.js';

const PASSES = ['success', 'GREEN', 'true', 'yes'];
const OTHERS = ['failure', 'cancelled', 'skipped', 'abandoned', 'false', 'no'];

/** Whether a job's `result`, or a gate's `status` or `passed`, is a pass. */
export function earlierResult(value: string): boolean {
  return PASSES.includes(word([...new Set([...PASSES, ...OTHERS, ...STATUSES])])(value));
}

const Needs = z.record(z.string(), z.object({ result: z.string() }));

export function needs(value: string): Record<string, { result: string }> {
  return json(Needs, value, 'the `needs` context as JSON: `${{ toJSON(needs) }}`');
}

const Matrix = z.nullable(z.record(z.string(), z.unknown()));

export function matrix(value: string): Record<string, unknown> {
  return json(Matrix, value, 'a JSON object, as `${{ toJSON(matrix) }}` gives') ?? {};
}

export function projectUuid(value: string): string {
  if (!z.guid().safeParse(value).success) throw new Expected('a UUID');
  return value.toLowerCase();
}
