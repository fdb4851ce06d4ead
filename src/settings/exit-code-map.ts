import { GATE_STATUSES, type ExitCodeMap, type GateStatus } from '../gate/binary-gate.js';
import { Expected, list, word } from './values.js';

const FORM = 'JSON, or a list such as `5: GREEN, 2=RED, 10-19: QUALITY`';
const ENTRY = /^["']?(\d+)(?:\s*-\s*(\d+))?["']?\s*[:=]\s*["']?(\w+)["']?$/;
const HIGHEST_CODE = 2 ** 32 - 1;
const WIDEST_RANGE = 1000;

function statusOf(value: string): GateStatus {
  try {
    return word(GATE_STATUSES)(value);
  } catch {
    throw new Expected(`a map to ${GATE_STATUSES.join(', ')}; \`${value}\` is none of them`);
  }
}

export function exitCodeMap(value: string): ExitCodeMap {
  // A flat JSON object is the list form in braces, and reading it so catches a doubled key.
  const entries = list(value.replace(/^\{(.*)\}$/s, '$1'));
  const map: Record<number, GateStatus> = {};
  for (const entry of entries) {
    const [, from, to = from, name] = ENTRY.exec(entry) ?? [];
    if (name === undefined) throw new Expected(FORM);
    const [first, last, status] = [Number(from), Number(to), statusOf(name)];
    if (last < first || last > HIGHEST_CODE || last - first >= WIDEST_RANGE) {
      throw new Expected(`a map whose ranges rise and span ${WIDEST_RANGE} exit codes at most`);
    }
    for (let code = first; code <= last; code++) {
      if ((map[code] ??= status) !== status) {
        throw new Expected(`a map with one status for each code; ${code} has two`);
      }
    }
  }
  return map;
}
