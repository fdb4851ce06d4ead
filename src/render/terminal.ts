import path from 'node:path';
import { styleText } from 'node:util';
import type { FlakeRow, GateResult } from '../result/schema.js';
import { flakeCells, STRIP_KEY } from './tables.js';
import { knownTriggerText } from './triggers.js';
import { oneLine, plain } from '../text.js';

/** For a terminal or a log. A runner that reads the log must find no workflow command in it. */
export function inert(text: string): string {
  return plain(text).replaceAll(/(?<=^\s{0,200}:)(?=:)|(?<=##)(?=\[)/gm, '\u200b');
}

export function paint(colour: 'red' | 'green' | 'yellow', text: string, coloured: boolean): string {
  return coloured ? styleText(colour, text, { validateStream: false }) : text;
}

/** For a reader who has not seen the command's output. */
export function logLine({ passed, attempts }: GateResult): string | undefined {
  const failed = attempts.find((attempt) => !attempt.passed);
  return failed && !passed ? `Log: ${path.join(failed.directory, 'output.log')}` : undefined;
}

export function verdictText(result: GateResult, coloured: boolean, isQuiet = false): string {
  const [headline = '', ...rest] = inert(result.instructions).split('\n');
  const passing = result.flaky || result.reason ? 'yellow' : 'green';
  const first = paint(result.passed ? passing : 'red', headline, coloured);
  const paths = [isQuiet && logLine(result), `Result file: ${result.resultFile}`].filter(Boolean);
  return [first, ...rest, inert(paths.join('\n'))].join('\n');
}

export function flakeReportText(gates: { label: string; flakes: FlakeRow[] }[]): string {
  const sections = gates.map(({ label, flakes }) => {
    const rows = flakes.map((flake) => {
      const { rate, recent, last, cost } = flakeCells(flake);
      const { trigger } = flake;
      return [
        `  ${oneLine(flake.name)}`,
        `${recent}  flaked ${rate}, last on ${last}, reruns cost ${cost}`,
        trigger && knownTriggerText(trigger),
        trigger?.command,
      ]
        .filter(Boolean)
        .join('\n    ');
    });
    return [`Gate ${oneLine(label)}: ${rows.length > 0 ? 'worst first' : 'no flakes'}`, ...rows];
  });
  return inert([...sections.flat(), gates.length > 0 ? STRIP_KEY : 'No runs yet.'].join('\n'));
}
