import { quote } from 'shlex';
import type { GateResult } from '../result/schema.js';
import { INPUT_LIST } from '../settings/inputs.js';

const FLAGS = new Set(INPUT_LIST.flatMap(({ name, flag }) => (flag === undefined ? [] : name)));

/** Our messages name inputs, as in `rerun-when: always`. On the command line those are flags. */
export function asFlags(message: string): string {
  return message.replaceAll(/`([^`]*)`/g, (whole, span: string) => {
    const [, name = '', value] = /^([a-z-]+)(?:: (.+))?$/.exec(span) ?? [];
    if (!FLAGS.has(name)) return whole;
    return value === undefined || value === 'true'
      ? `\`--${name}\``
      : `\`--${name} ${name === 'command' || name === 'test-reports' ? quote(value) : value}\``;
  });
}

/** A message of ours, in the words of the entry point that the result came through. */
export function spelled({ door }: GateResult, message: string): string {
  return door === 'cli' ? asFlags(message) : message;
}
