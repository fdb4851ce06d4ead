import type { FlakeRow } from '../result/schema.js';
import { MARKS } from '../gate/memory.js';
import type { GateHistory } from './format.js';

const MAX_ROWS = 50;
const RECENT_RUNS = 20;
const FLAKE = RegExp(MARKS.flaky, 'g');
const WHOLE_COMMAND = '(the command, with no test named)';

/** The tests that flaked, worst first. A run's rerun time is shared among those that flaked in it. */
export function flakeReport({ runs, tests }: GateHistory): FlakeRow[] {
  const flaky = tests.filter(({ marks }) => marks.includes(MARKS.flaky));
  const culprits = runs.map((_, i) => flaky.filter(({ marks }) => marks[i] === MARKS.flaky).length);
  const command = runs.map(({ status, passed }, index) => {
    if (status === 'FAILED_FLAKY_TEST' && culprits[index] === 0) return MARKS.flaky;
    return passed ? MARKS.passed : MARKS.failed;
  });

  const shares = runs.map(({ rerunMs }, index) => rerunMs / (culprits[index] || 1));

  const rowsOf = (name: string, marks: string, observed: number): FlakeRow[] => {
    const flakes = [...marks.matchAll(FLAKE)].map(({ index }) => index);
    const last = runs[flakes.at(-1) ?? -1];
    if (!last) return [];
    return [
      {
        name,
        flaked: flakes.length,
        runs: observed,
        recent: marks.slice(-RECENT_RUNS),
        lastSeen: last.at,
        lastCommit: last.commit,
        rerunMs: Math.round(flakes.reduce((sum, index) => sum + (shares[index] ?? 0), 0)),
      },
    ];
  };
  const named = runs.filter((run) => run.named).length;
  return [
    ...flaky.flatMap(({ name, marks, trigger }) =>
      rowsOf(name, marks, named).map((row) => (trigger ? { ...row, trigger } : row)),
    ),
    ...rowsOf(WHOLE_COMMAND, command.join(''), runs.length),
  ]
    .sort((a, b) => b.flaked - a.flaked || b.rerunMs - a.rerunMs)
    .slice(0, MAX_ROWS);
}
