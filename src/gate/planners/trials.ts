import type { Planner, Situation } from '../evidence.js';
import { withRelatives } from '../identity.js';
import { keyOf, Obstacle, selecting, type Tests, type TrialPlan } from '../plan.js';
import { sourceOf, type NamedTest } from '../tests.js';
import { CHANGE, isChange } from '../tree.js';
import { BASELINE_RUNS } from '../triggers/findings.js';
import { recurrenceIn, type Trial } from '../triggers/recurrence.js';
import { nameOf, suiteOf, type Target } from '../triggers/targets.js';
import type { Scope } from './schedule.js';

const SCOPES: Scope[] = ['test', 'file', 'suite'];
/** The whole suite is run only if so many such runs would fit in the time. */
const SUITES_IN_TIME = 20;
/** A condition can make a test hang, which must not take the time from all the others. */
const limitFor = (usualMs: number) => 20 * usualMs + 30_000;

/** Which tests run, and under what. */
export type Arm = Pick<TrialPlan, 'tests' | 'under'> &
  Partial<Pick<TrialPlan, 'suspects' | 'tree'>>;

/** Makes the runs of one search, and counts them. */
export class Trials {
  private readonly suite: NamedTest[];
  private readonly suiteMs: number;
  /** The fewest tests among which each target passes. */
  private readonly scopes = new Map<Target, Scope>();
  private baseline = { tests: 0, ms: 0 };
  private made = 0;

  constructor(
    readonly situation: Situation,
    private readonly most: number,
  ) {
    this.suite = suiteOf(situation);
    this.suiteMs = Math.max(...situation.attempts.slice(0, 1).map(({ durationMs }) => durationMs));
  }

  /** Ends the search unless there is room for so many more runs. */
  reserve(runs: number): void {
    if (this.made + runs > this.most)
      throw new Obstacle('OUT_OF_TIME', `the search reached its limit of ${this.most} runs`);
  }

  *run(
    targets: Target[],
    arm: Arm,
    more?: Partial<Pick<TrialPlan, 'purpose' | 'pair'>>,
  ): Planner<Trial> {
    this.reserve(1);
    this.made++;
    const isSmall = arm.tests !== 'all' && arm.tests.tests.length <= this.baseline.tests;
    const { tree = CHANGE } = arm;
    const plan: TrialPlan = {
      kind: 'trial',
      purpose: 'trigger-search',
      suspects: [],
      pair: null,
      ...arm,
      tree,
      reset: isChange(tree) ? 'as for a rerun' : 'clean',
      shard: 'own',
      about: targets.map(nameOf),
      limitMs: limitFor(isSmall ? this.baseline.ms : this.suiteMs),
      ...more,
    };
    return { ...(yield plan), plan };
  }

  /** The targets that fail in a run, as they are sought to. */
  *failing(targets: Target[], arm: Arm): Planner<Target[]> {
    const trial = yield* this.run(targets, arm);
    return targets.filter((target) => recurrenceIn(trial, target, this.situation) === 'failed');
  }

  passesAlone(target: Target): boolean {
    return this.scopes.get(target) === 'test' && this.testsFor([target], 'test') !== 'all';
  }

  /** These targets, each with what it needs to pass, and at least with all of `scope`. */
  testsFor(targets: Target[], scope: Scope): Tests {
    const isAffordable = SUITES_IN_TIME * this.suiteMs < Number(this.situation.rules.diagnose);
    if (scope === 'suite' && isAffordable) return 'all';
    const [names, sources] = [new Set<string>(), new Set<string>()];
    for (const target of targets) {
      const own = this.scopes.get(target) ?? 'test';
      if (!target.test || own === 'suite') return 'all';
      names.add(target.test.name);
      if (own === 'file' || scope !== 'test') sources.add(sourceOf(target.test));
    }
    return this.select(
      this.suite.filter((test) => names.has(test.name) || sources.has(sourceOf(test))),
    );
  }

  select(tests: NamedTest[]): Tests {
    const selection = selecting(withRelatives(tests, this.situation));
    return tests.length === 0 || this.situation.whyNot(selection) ? 'all' : selection;
  }

  /** The other tests that run with a target. */
  companyOf({ test }: Target, tests: Tests): NamedTest[] {
    return (tests === 'all' ? this.suite : tests.tests).filter(({ name }) => name !== test?.name);
  }

  /** Runs the targets with no condition, among ever more tests, and gives those that pass somewhere. */
  *settle(targets: Target[]): Planner<Target[]> {
    let rest = targets;
    const tried = new Set<string>();
    for (const scope of SCOPES) {
      if (rest.length === 0) break;
      const tests = this.testsFor(rest, scope);
      if (tried.has(keyOf(tests))) continue;
      tried.add(keyOf(tests));
      for (let count = 0; count < BASELINE_RUNS && rest.length > 0; count++) {
        const trial = yield* this.run(rest, { tests, under: [] });
        if (tests !== 'all' && tests.tests.length > this.baseline.tests)
          this.baseline = { tests: tests.tests.length, ms: trial.durationMs };
        for (const target of rest) {
          if (recurrenceIn(trial, target, this.situation) === 'passed')
            this.scopes.set(target, scope);
        }
        rest = rest.filter((target) => !this.scopes.has(target));
      }
    }
    return targets.filter((target) => this.scopes.has(target));
  }
}
