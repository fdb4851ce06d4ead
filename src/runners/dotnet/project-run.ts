import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { readCases } from '../build-tools/read-cases.js';
import type { RunEvent } from '../protocol.js';
import type { Session } from '../runner.js';

/** What plugin/BinaryGate.targets wrote down. `logger` is set if the project writes its own TRX. */
type Facts = Partial<
  Record<'assembly' | 'project' | 'selected' | 'results' | 'logger' | 'passed', string>
>;

async function readFacts(folder: string): Promise<Facts> {
  const text = await readFile(path.join(folder, 'facts'), 'utf8');
  const pairs = [...text.matchAll(/^(\w+)=(.*)/gm)];
  return Object.fromEntries(pairs.map(([, name = '', value]) => [name, value]));
}

export async function projectOf(folder: string): Promise<string | undefined> {
  return (await readFacts(folder)).project;
}

/** The first report of this assembly, written since its run began, that no earlier run has taken. */
async function findOwnReport(facts: Facts, since: number, taken: Set<string>) {
  const { project = '', results = '', logger = '', assembly = '' } = facts;
  const [, named = 'any'] = /LogFileName=([^;]+)/i.exec(logger) ?? [];
  const folder = path.dirname(path.resolve(project, results || 'TestResults', named));
  const found: { file: string; at: number }[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const file = path.join(folder, name);
    if (taken.has(file) || !(name.endsWith('.trx') || name === path.basename(named))) continue;
    const at = (await stat(file)).mtimeMs;
    if (at >= since && (await readFile(file)).includes(`codeBase="${assembly}"`)) {
      found.push({ file, at });
    }
  }
  const file = found.sort((a, b) => a.at - b.at)[0]?.file;
  if (file) taken.add(file);
  return file;
}

/** The events of one test project's run, or undefined if it passed without a test. */
export async function readProjectRun(
  folder: string,
  session: Session,
  taken: Set<string>,
): Promise<RunEvent[] | undefined> {
  const facts = await readFacts(folder);
  const end = (complete: boolean): RunEvent => ({ event: 'end', at: Date.now(), complete });
  if (facts.selected === 'false') return [end(true)];

  const name = path.basename(facts.assembly ?? '');
  const report = facts.logger
    ? await findOwnReport(facts, Number.parseInt(path.basename(folder)), taken)
    : path.join(folder, 'report.trx');
  if (report === undefined || !existsSync(report)) {
    if (facts.passed) {
      const message = `no TRX report of ${name} is left, as when several projects write to one file`;
      return [{ event: 'fault', message }];
    }
    const message = 'It did not build, was stopped, or its report was overwritten. See the log.';
    const title = 'the project left no report';
    return [{ event: 'test', suite: name, title, outcome: 'failed', kind: 'outside', message }];
  }

  const { cases, whole } = await readCases(report);
  if (cases.length === 0 && facts.passed) return undefined;
  if (session.selection) {
    session.notice(`\`dotnet test\` is narrowed only to projects, so all of ${name} ran.`);
  }
  const failed = cases.some(({ outcome }) => outcome === 'failed');
  return [
    ...cases.map((test): RunEvent => ({ event: 'test', ...test, selector: facts.project })),
    end(whole && (facts.passed !== undefined || failed)),
  ];
}
