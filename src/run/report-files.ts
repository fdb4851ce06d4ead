import { statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Observation, Reading } from '../gate/attempt.js';
import type { QualityReport } from '../gate/binary-gate.js';
import type { TestRun } from '../gate/tests.js';
import { listed, messageOf, quoted } from '../text.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import { findFiles } from '../reports/find-files.js';
import { stampOf } from '../workspace/files.js';

function stampAt(file: string): string | undefined {
  try {
    return stampOf(statSync(file));
  } catch {
    return undefined;
  }
}

/** The reports of a gate's attempts. Only a file that the attempt itself wrote counts for it. */
export class ReportFiles {
  private readonly cwd: string;
  private readonly qualityFile: string | undefined;
  private stamps = new Map<string, string | undefined>();
  private firstStamps: typeof this.stamps | undefined;

  constructor(
    private readonly settings: Settings['reports'],
    /** The gate's own folder, which a wide glob could reach into. */
    private readonly ownDirectory: string,
    private readonly secrets: Secrets,
    private readonly notice: (message: string) => void,
  ) {
    this.cwd = settings.workingDirectory;
    this.qualityFile = settings.qualityReport && path.resolve(this.cwd, settings.qualityReport);
  }

  /** Call just before an attempt. */
  async markStale(): Promise<void> {
    const files = [...(await this.matches()), ...(this.qualityFile ? [this.qualityFile] : [])];
    this.stamps = new Map(files.map((file) => [file, stampAt(file)]));
    this.firstStamps ??= this.stamps;
  }

  /**
   * Reads what the attempt wrote, and keeps copies in its folder. `written` says of each report
   * whether a file was there before the gate.
   */
  async read(
    directory: string,
    withQuality: boolean,
  ): Promise<Pick<Observation, 'tests' | 'quality'> & { written: Map<string, boolean> }> {
    const written: string[] = [];
    const tests = this.settings.testReports && (await this.readTests(written));
    const { qualityFile } = this;
    const quality =
      withQuality && qualityFile ? await this.readQuality(qualityFile, written) : undefined;

    for (const file of written) {
      const name = path.relative(this.cwd, file).replaceAll(/(?<=^|[\\/])\.\.(?=[\\/])|:/g, '_');
      const copy = path.join(directory, 'reports', name);
      try {
        await cp(file, copy, { dereference: true });
      } catch (error) {
        this.notice(`No copy of ${quoted(name)} could be kept: ${messageOf(error)}.`);
      }
    }
    const isOld = (file: string) => this.firstStamps?.get(file) !== undefined;
    return { tests, quality, written: new Map(written.map((file) => [file, isOld(file)])) };
  }

  private async matches(): Promise<string[]> {
    const { testReports } = this.settings;
    const files = testReports ? await findFiles(testReports, this.cwd) : [];
    return files.filter((file) => !file.startsWith(this.ownDirectory + path.sep));
  }

  private isFresh(file: string): boolean {
    const stamp = stampAt(file);
    return stamp !== undefined && stamp !== this.stamps.get(file);
  }

  private async readTests(written: string[]): Promise<Reading<TestRun>> {
    const matches = (await this.matches()).filter((file) => file !== this.qualityFile);
    const fresh = matches.filter((file) => this.isFresh(file));
    const { readTestReports } = await import('../reports/test-reports.js');
    const { reading, passedOver } = await readTestReports(fresh, this.cwd, this.secrets);
    const others = new Set(passedOver);
    for (const file of fresh) if (!others.has(file)) written.push(file);
    if (passedOver.length > 0) {
      const names = passedOver.map((file) => path.relative(this.cwd, file));
      this.notice(`Passed over as no test report: ${listed(names)}.`);
    }
    const globs = quoted(this.settings.testReports?.join(', ') ?? '');
    const stale = matches.length > fresh.length ? ' Files from before it do not count.' : '';
    const problem = `The attempt wrote no test report that matches ${globs}.${stale}`;
    return reading ?? { state: 'missing', problem };
  }

  private async readQuality(file: string, written: string[]): Promise<Reading<QualityReport>> {
    const report = `quality report ${quoted(path.relative(this.cwd, file))}`;
    if (!this.isFresh(file)) {
      const stale = stampAt(file) ? ' The file from before it does not count.' : '';
      return { state: 'missing', problem: `The attempt did not write the ${report}.${stale}` };
    }
    written.push(file);
    const { readQualityReport } = await import('../reports/quality.js');
    try {
      return { state: 'read', value: await readQualityReport(file) };
    } catch (error) {
      return { state: 'broken', problem: `The ${report} cannot be read: ${messageOf(error)}.` };
    }
  }
}
