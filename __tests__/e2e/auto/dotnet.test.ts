import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { folder, read, ROOT, write } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { namesIn } from './recipe.js';
import { attached, bare } from './yardstick.js';

const DOTNET_ROOT = path.join(TOOLS, 'dotnet/lib/dotnet');
const TEST = `${DOTNET_ROOT}/dotnet test --no-build`;
const sample = (name) => read(ROOT, '__tests__/fixtures/dotnet', name);
const testProject = (name, body) => ({
  [`${name}/${name}.csproj`]: sample('Shop.csproj'),
  [`${name}/Adapter.cs`]: sample('Adapter.cs'),
  [`${name}/Tests.cs`]: `using System; namespace Shop; public class ${name}Tests { ${body} }`,
});

let cwd, env;
beforeAll(async () => {
  env = {
    DOTNET_ROOT,
    DOTNET_CLI_HOME: folder(),
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
    DOTNET_NOLOGO: '1',
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    MSBUILDDISABLENODEREUSE: '1',
  };
  cwd = project({
    'nuget.config': '<configuration><packageSources><clear/></packageSources></configuration>',
    'all.slnx': '<Solution><Project Path="A/A.csproj"/><Project Path="B/B.csproj"/></Solution>',
    ...testProject(
      'A',
      'public static void Adds() {} public static void Breaks() { throw new Exception("boom"); }',
    ),
    ...testProject(
      'B',
      'public static void Pays() { if (Environment.GetEnvironmentVariable("EXIT") != null) Environment.Exit(0); }',
    ),
  });
  expect(await bare(cwd, `${DOTNET_ROOT}/dotnet build -m:1`, env)).toMatchObject({ code: 0 });
});

const A = { 'Shop.ATests.Adds': 'passed', 'Shop.ATests.Breaks': 'failed' };

test("a run is unchanged but for the report's line, and a rerun leaves out other projects", async () => {
  const steady = ({ code, log }) => [code, log.replaceAll(/^Results File.*\n|(< )?\d+ m?s/gm, '')];
  const full = await attached(cwd, `${TEST} -m:1`, { env });
  expect(steady(full)).toEqual(steady(await bare(cwd, `${TEST} -m:1`, env)));
  expect([full.outcomes, full.run.complete]).toEqual([
    { ...A, 'Shop.BTests.Pays': 'passed' },
    true,
  ]);
  expect(readdirSync(path.join(cwd, 'A'))).not.toContain('TestResults');

  const selection = { tests: [...full.run.failures.values()] };
  const narrowed = await attached(cwd, `${TEST} -m:1`, { env, selection });
  expect([narrowed.outcomes, narrowed.run.complete]).toEqual([A, true]);
  expect(narrowed.notices.join()).toContain('only to projects');
});

test('a quarantined failure lets the command go on, and a side run ends at its last project', async () => {
  const command = `${TEST} -m:1 && echo deployed`;
  const full = await attached(cwd, command, { env, excuses: () => true });
  expect([full.code, full.excusedCode, full.run.complete]).toEqual([0, 1, true]);
  expect(full.starts).toEqual(['dotnet A', 'dotnet B']);

  const selection = { files: [path.join(cwd, 'B/Tests.cs')] };
  const side = await attached(cwd, command, { env, selection, stopAfter: full.starts });
  expect([side.code, side.stopped, side.run.complete]).toEqual([1, true, true]);
  expect(side.outcomes).toEqual({ 'Shop.BTests.Pays': 'passed' });
});

test("the project's own TRX logger is kept and read, and its old reports are not", async () => {
  const command = `${TEST} A --logger 'trx;LogFileName=own.trx' --results-directory out`;
  const { code, outcomes } = await attached(cwd, command, { env, excuses: () => false });
  expect([code, outcomes, await namesIn(cwd, ['out/own.trx'])]).toEqual([1, A, A]);

  const stale = await attached(cwd, `${command} --settings none`.replace('own', 'new'), { env });
  expect(stale.outcomes).not.toHaveProperty(['Shop.ATests.Adds']);
  expect([stale.code, stale.run.complete]).toEqual([1, false]);
});

test('a test host that exits, and a project that does not build, cannot support a pass', async () => {
  const exited = await attached(cwd, `${TEST} B`, { env: { ...env, EXIT: '1' } });
  expect(exited.run.complete).toBe(false);

  write(cwd, { 'B/Tests.cs': 'not C#' });
  const build = `${DOTNET_ROOT}/dotnet test B --no-restore`;
  const { code, run } = await attached(cwd, build, { env, excuses: () => true });
  expect(code).toBe(1);
  expect([run.complete, [...run.failures.values()].map(({ kind }) => kind)]).toEqual([
    false,
    ['outside'],
  ]);
});
