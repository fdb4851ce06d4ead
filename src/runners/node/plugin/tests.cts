import fs = require('node:fs');
import path = require('node:path');
import type Channel = require('../../plugin/channel.cjs');
import thrown = require('../../plugin/thrown.cjs');
import type { ReportedTest } from '../../protocol.js';
import type Conditions = require('./conditions.cjs');
import type Narrowing = require('./narrow.cjs');
import type { Ending, Failure, Test } from './shapes.cjs';
import tree = require('./tree.cjs');

/** Before Node 22, `--test-name-pattern` does not see the groups around a test. */
const MATCHES_WHOLE_TITLE = parseInt(process.versions.node) >= 22;

/** node:test wraps what a test throws. */
function causeOf(error: Failure | null): Pick<ReportedTest, 'message' | 'trace'> {
  const cause = thrown(error?.cause);
  return cause.message === undefined ? thrown(error) : cause;
}

/** Reports the tests that run in this process. */
class Tests {
  private readonly begun = new WeakSet<Test>();
  /** The tests, suites and roots in which a failure has been reported. */
  private readonly blamed = new WeakSet<Test>();
  private planned = false;
  private failed = false;
  private readonly workingDirectory: string;

  constructor(
    private readonly channel: Channel,
    directory: string,
    private readonly narrowing: Narrowing | undefined,
    private readonly conditions: Conditions | undefined,
  ) {
    this.workingDirectory = fs.readFileSync(path.join(directory, 'working-directory'), 'utf8');
  }

  begin(test: Test): void {
    if (this.begun.has(test) || test.skipped || tree.standsForFile(test)) return;
    this.begun.add(test);
    this.conditions?.begin(test);
    const root = tree.lineage(test)[0]?.parent;
    if (root && !this.planned)
      this.channel.send({ event: 'planned', tests: this.expected(root).length });
    this.planned = true;
    this.channel.send({ event: 'begin', ...this.nameOf(test) });
  }

  end(test: Test): void {
    if (this.narrowing?.leftOut(test)) return;
    const excused = test.skipped || test.isTodo || (test.passed && test.expectFailure);
    const onlyInside = test.error?.failureType === 'subtestsFailed' && this.blamed.has(test);
    const failed = !test.passed && !excused && !onlyInside;
    const isGroup = !test.skipped && (tree.isSuite(test) || test.subtests.length > 0);
    if (!failed && isGroup && tree.isSuite(test) && test.subtests.length > 0) return;

    let kind: ReportedTest['kind'];
    if (tree.standsForFile(test)) kind = failed ? 'outside' : 'file';
    else if (failed && tree.isSuite(test)) kind = 'outside';
    else if (!failed && !excused && isGroup) kind = 'group';
    if (failed) for (const outer of tree.lineage(test)) this.blamed.add(outer.parent ?? outer);
    this.failed ||= failed;
    this.channel.send({
      event: 'test',
      ...this.nameOf(test),
      outcome: failed ? 'failed' : excused ? 'skipped' : 'passed',
      kind,
      selector: selectorOf(test),
      isRepeat: this.conditions?.isRepeat(test) || undefined,
      durationMs: tree.durationOf(test),
      line: failed && test.loc?.file === tree.fileOf(test) ? test.loc.line : undefined,
      ...(failed && causeOf(test.error)),
    });
  }

  failFile(file: string, text: Pick<ReportedTest, 'message' | 'trace'>): void {
    this.failed = true;
    const title = tree.titleOfFile(file);
    this.channel.send({ event: 'test', title, file, outcome: 'failed', kind: 'outside', ...text });
  }

  /** A hook of the root is no test, and only the root knows that it failed. */
  failRootHook(file: string, error: Failure): void {
    this.failFile(file, causeOf(error));
  }

  ending(roots: Test[]): Omit<Ending, 'file'> {
    const all = roots.flatMap((root) => tree.below(root));
    const dropped = ({ filtered, filteredByName, message }: Test) =>
      (filtered === true && !filteredByName) || message === "'only' option not set";
    const open = (test: Test) => !test.finished && !test.filtered && !tree.isSuite(test);
    return {
      whole: !all.some(
        (test) => open(test) && !tree.isFile(test) && !this.narrowing?.leftOut(test),
      ),
      failed: this.failed,
      focused: all.some(dropped),
    };
  }

  private expected(root: Test): Test[] {
    const runs = (test: Test) => !test.filteredByName && this.narrowing?.selects(test) !== false;
    return tree
      .below(root)
      .filter((test) => !tree.isSuite(test) && runs(test) && !this.conditions?.isRepeat(test));
  }

  /** Node's reports put a test under the file that calls `test()`, which may be a shared one. */
  private nameOf(test: Test): Pick<ReportedTest, 'suite' | 'title' | 'file'> {
    const file = tree.fileOf(test);
    const caller = test.loc?.file ?? file;
    const prefix = this.workingDirectory + path.sep;
    const suite = caller.slice(caller.startsWith(prefix) ? prefix.length : 0).replaceAll('\\', '/');
    return { suite: caller === file ? undefined : suite, title: tree.titleOf(test), file };
  }
}

/** What `--test-name-pattern` must match for this test to run. */
function selectorOf(test: Test): string | undefined {
  const outer = tree.lineage(test).find((group) => !MATCHES_WHOLE_TITLE || !tree.isSuite(group));
  return outer && outer !== test ? tree.titleOf(outer) : undefined;
}

export = Tests;
