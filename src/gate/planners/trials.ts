import { has, isPatterned, repeated, repeatsIn, textOf, type Condition } from '../conditions.js';
import type { Planner, Situation } from '../evidence.js';
import { withRelatives } from '../identity.js';
import { keyOf, Obstacle, selecting, type Tests, type TrialPlan } from '../plan.js';
import { sourceOf, type NamedTest } from '../tests.js';
import { CHANGE, isChange, keyOfTree } from '../tree.js';
import { ALONE_EVERY, isInterleaved } from '../triggers/patterns.js';
import { isCutOff, recurrenceIn, type Trial } from '../triggers/recurrence.js';
import { nameOf, suiteOf, type Target } from '../triggers/targets.js';
import { BASELINE_RUNS } from '../triggers/trigger.js';
import { Pace } from './pace.js';
import type { Scope } from './schedule.js';

const SCOPES: Scope[] = ['test', 'file', 'suite'];
const [ORDERS_IN_TIME, MANY_SAMPLES] = [20, 10];
/** A condition can make a test hang, which must not take the time from all the others. */
const limitFor = (usualMs: number) => 10 * usualMs + 15_000;
/** Under some conditions Go builds its own library and all packages anew. */
const BUILD_MS = 180_000;

/** Conditions with the same answer share a build. */
function buildFor(under: Condition[]): string {
  const isEdited = under.some(({ kind, value }) =>
    kind === 'pauses' ? value : ['clock', 'delays', 'listing', 'ports'].includes(kind),
  );
  return [isEdited, has(under, 'race'), has(under, 'seed')].join();
}

const isGo = ({ test }: Target) => test?.runner === 'go';
const isPython = ({ test }: Target) => test?.runner === 'pytest' || test?.runner === 'unittest';

/** Which tests run, and under what. */
export type Arm = Pick<TrialPlan, 'tests' | 'under'> &
  Partial<Pick<TrialPlan, 'suspects' | 'tree' | 'patterns'>>;

/** Makes the runs of one search, and counts them. */
export class Trials {
  private readonly suite: NamedTest[];
  private readonly suiteMs: number;
  /** The fewest tests among which each target passes. */
  private readonly scopes = new Map<Target, Scope>();
  private baseline = { tests: 0, ms: 0 };
  private readonly built = new Set<string>();
  /** By condition: how many of its patterns have been tried. */
  private readonly patterns = new Map<string, number>();
  private made = 0;
  private most = Infinity;
  readonly pace: Pace;
  /** The most samples of each target that a process with no condition has taken. */
  readonly sampled = new Map<Target, number>();
  /** For those whose repeats have hung: the most that a process may take. */
  readonly limits = new Map<Target, number>();
  spentMs = 0;
  /** What the first run took. It may have had to build. */
  firstMs = 0;

  constructor(readonly situation: Situation) {
    this.suite = suiteOf(situation);
    this.pace = new Pace(this.suite);
    this.suiteMs = Math.max(...situation.attempts.slice(0, 1).map(({ durationMs }) => durationMs));
  }

  /** From now on, makes no more runs than these. */
  allow(runs: number): void {
    [this.made, this.most] = [0, runs];
  }

  /** Ends the search unless there is room for so many more runs. */
  reserve(runs: number): void {
    if (this.made + runs > this.most)
      throw new Obstacle('OUT_OF_TIME', `the search reached its limit of ${this.most} runs`);
  }

  limitOf(target: Target): number {
    return this.limits.get(target) ?? Infinity;
  }

  /** The first of so many untried ones. They count from 0, as do those of `under` with `repeat`. */
  newPatterns(under: Condition[], count: number): number {
    const text = textOf(repeated(under, 1));
    const first = this.patterns.get(text) ?? 0;
    this.patterns.set(text, first + ALONE_EVERY * Math.ceil(count / ALONE_EVERY));
    return first;
  }

  /** How long such a run is likely to take. */
  msFor({ tests, under }: Arm): number {
    const isSmall = tests !== 'all' && tests.tests.length <= this.baseline.tests;
    const repeatsMs = (repeatsIn(under) - 1) * this.pace.sampleMs(tests, under);
    return (isSmall ? this.baseline.ms : this.suiteMs) + repeatsMs;
  }

  *run(
    targets: Target[],
    arm: Arm,
    more?: Partial<Pick<TrialPlan, 'purpose' | 'pair' | 'reset'>>,
  ): Planner<Trial> {
    this.reserve(1);
    this.made++;
    const { tree = CHANGE, tests, under } = arm;
    const usualMs = this.msFor({ tests, under: [] });
    const build = `${buildFor(under)} ${keyOfTree(tree)} ${keyOf(tests)}`;
    const isOwnBuild = buildFor(under) !== buildFor([]) || !isChange(tree);
    const mayBuild = isOwnBuild && targets.some(isGo) && !this.built.has(build);
    const samples = repeatsIn(under);
    // A stored trigger is tried as its command would.
    const isNew = isPatterned(under) && !arm.patterns && more?.purpose !== 'flake-fix';
    const plan: TrialPlan = {
      kind: 'trial',
      purpose: 'trigger-search',
      suspects: [],
      pair: null,
      ...(isNew && { patterns: [this.newPatterns(under, samples)] }),
      ...arm,
      tree,
      reset: isChange(tree) ? 'as for a rerun' : 'clean',
      shard: 'own',
      about: targets.map(nameOf),
      limitMs: limitFor(usualMs) + 3 * this.msFor(arm) + (mayBuild ? BUILD_MS : 0),
      ...(!more &&
        !has(under, 'seed') &&
        targets.some(isPython) && { hashSeed: this.nextHashSeed() }),
      ...more,
    };
    const trial = { ...(yield plan), plan };
    this.spentMs += trial.durationMs;
    this.firstMs ||= trial.durationMs;
    // The very first may have built what the later ones find ready.
    if (trial.passed && tests !== 'all' && tests.tests.length >= this.baseline.tests)
      this.baseline.ms = Math.min(this.baseline.ms, trial.durationMs);
    if (!isCutOff(trial)) this.built.add(build);
    // A failure is often a time-out, and says little of what the other samples take.
    const isTelling = (trial.passed || samples >= MANY_SAMPLES) && !isInterleaved(trial);
    if (isTelling && !mayBuild) this.pace.learn(trial, this.msFor({ tests, under: [] }));
    return trial;
  }

  /** Python would draw one that nobody could name. Each hunt has others. */
  private nextHashSeed(): number {
    const { rules, attempts } = this.situation;
    return 1000 * (1 + (rules.now % 1000)) + attempts.length;
  }

  /** The targets that fail in a run, as they are sought to. */
  *failing(targets: Target[], arm: Arm): Planner<Target[]> {
    const trial = yield* this.run(targets, arm);
    return targets.filter((target) => recurrenceIn(trial, target, this.situation) === 'failed');
  }

  passesAlone(target: Target): boolean {
    return this.scopes.get(target) === 'test' && this.testsFor([target], 'test') !== 'all';
  }

  needsItsFile(target: Target): boolean {
    return this.scopes.get(target) === 'file';
  }

  /** Its runs so far have left out other tests of its file. */
  lacksItsFile(target: Target): boolean {
    return keyOf(this.testsFor([target], 'test')) !== keyOf(this.testsFor([target], 'file'));
  }

  /** Whether there is time to try many orders of tests that take so long. */
  isAffordable(ms: number): boolean {
    return ORDERS_IN_TIME * ms < Number(this.situation.rules.diagnose);
  }

  /** These targets, each with what it needs to pass, and at least with all of `scope`. */
  testsFor(targets: Target[], scope: Scope): Tests {
    if (scope === 'suite' && this.isAffordable(this.suiteMs)) return 'all';
    const [names, sources] = [new Set<string>(), new Set<string>()];
    for (const target of targets) {
      const own = this.scopes.get(target) ?? 'test';
      if (!target.test || own === 'suite') return 'all';
      names.add(target.test.name);
      if (own === 'file' || scope !== 'test') sources.add(sourceOf(target.test));
    }
    const tests = this.suite.filter((test) => names.has(test.name) || sources.has(sourceOf(test)));
    // A parent of subtests is no test of the suite.
    for (const { name } of tests) names.delete(name);
    const parents = targets.flatMap(({ test }) => (test && names.has(test.name) ? test : []));
    return this.select([...tests, ...parents]);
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
    let rest = targets.filter((target) => !this.scopes.has(target));
    const tried = new Set<string>();
    for (const scope of SCOPES) {
      if (rest.length === 0) break;
      const tests = this.testsFor(rest, scope);
      if (tried.has(keyOf(tests))) continue;
      tried.add(keyOf(tests));
      for (let count = 0; count < BASELINE_RUNS && rest.length > 0; count++) {
        const trial = yield* this.run(rest, { tests, under: [] });
        // They may wait for what other tests set up, and each such run costs a whole limit.
        if (isCutOff(trial)) break;
        // It may have had to compile what the full attempt found ready.
        if (tests !== 'all' && tests.tests.length > this.baseline.tests)
          this.baseline = {
            tests: tests.tests.length,
            ms: Math.min(trial.durationMs, this.suiteMs),
          };
        this.pace.guess(trial);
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
