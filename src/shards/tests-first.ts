// `tests-first` over a whole suite. One leg's proof is enough, and no leg blocks for want of one.
import { isUnproven } from '../gate/checks/tests-first.js';
import type { Checks, GateResult } from '../result/schema.js';
import type { Gap } from './proof.js';
import type { Legs } from './suites.js';

type Found = Pick<Checks, 'testsFirst' | 'notMade'>;

/** The first that any leg has is the suite's. */
const OUTCOMES = ['proved', 'none-fails', 'no-changed-test', 'exempt'];

const asks = ({ leg }: GateResult) => Boolean(leg?.testsFirst);

function foundIn(results: GateResult[]): Found {
  const all = results.flatMap(({ checks }) => checks?.testsFirst ?? []);
  const [best] = all.sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
  if (best?.outcome === 'proved') {
    const proofs = all.filter(({ outcome }) => outcome === 'proved');
    const testsFirst = {
      outcome: best.outcome,
      failing: [...new Set(proofs.flatMap(({ failing }) => failing))],
      notLoading: [...new Set(proofs.flatMap(({ notLoading }) => notLoading))],
      onlyRewritten: proofs.every(({ onlyRewritten }) => onlyRewritten),
    };
    return { testsFirst, notMade: [] };
  }
  const unmade = results
    .flatMap(({ checks }) => checks?.notMade ?? [])
    .filter(({ check }) => check === 'tests-first');
  const notMade = unmade.sort((a, b) => Number(a.byNature) - Number(b.byNature)).slice(0, 1);
  return notMade.length > 0 ? { notMade } : { testsFirst: best, notMade };
}

/** What the legs have found together, and whether that blocks. Undefined if there is nothing to judge. */
export function judgeTestsFirst({
  name,
  alias,
  shards,
}: Legs): (Found & { gap?: Gap }) | undefined {
  const results = shards.map(({ result }) => result);
  if (!results.some(asks)) return undefined;
  const { testsFirst, notMade } = foundIn(results);
  const isProved = testsFirst !== undefined && !isUnproven(testsFirst);
  const canBlock = results.some(({ leg }) => leg?.testsFirst === true);
  const [unmade] = notMade;
  if (!canBlock || isProved || unmade?.byNature) return { testsFirst, notMade };
  const reason = testsFirst ? 'UNPROVEN' : 'NOT_CHECKED';
  const detail = testsFirst ? 'No shard has a test that fails without the change.' : '';
  return {
    testsFirst,
    notMade: notMade.map((one) => ({ ...one, blocks: true })),
    gap: { name, alias, reason, outcome: `tests-first, ${reason}`, detail },
  };
}
