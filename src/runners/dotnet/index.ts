import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { peekRun, writeRuns, type FolderReader } from '../build-tools/run-file.js';
import type { Selection } from '../protocol.js';
import { meanings, type Runner, type Session } from '../runner.js';

function foldersAbove(file: string): string[] {
  const folder = path.dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}

/** The folders of the projects to run, or undefined for all. A test's selector is its project's. */
function projectsOf({ tests, files }: Selection): string[] | undefined {
  const own = tests.filter(({ runner = 'dotnet' }) => runner === 'dotnet');
  const folders = own.flatMap(({ selector }) => selector ?? []);
  return folders.length === own.length ? [...folders, ...files.flatMap(foldersAbove)] : undefined;
}

function readerFor(session: Session): FolderReader {
  const taken = new Set<string>();
  const load = () => import('./project-run.js');
  return {
    events: async (folder) => (await load()).readProjectRun(folder, session, taken),
    cwd: async (folder) => (await load()).projectOf(folder),
  };
}

export const dotnet: Runner = {
  command: 'dotnet test',
  explain: meanings({ 1: 'a test failed, or the build did' }),
  // A report has display names, and each framework matches `--filter` in its own way.
  filter: () => undefined,
  async attach({ directory, plugins, env, selection }) {
    const projects = selection && projectsOf(selection);
    if (projects) {
      await mkdir(path.join(directory, 'dotnet'), { recursive: true });
      const list = `|${[...new Set(projects)].join('|')}|`;
      await writeFile(path.join(directory, 'dotnet', 'selection'), list);
    }
    // MSBuild reads variables as properties.
    const own = env.CustomAfterMicrosoftCommonTargets;
    const plugin = path.join(plugins, 'dotnet', 'plugin', 'BinaryGate.targets');
    if (own?.endsWith(path.basename(plugin))) return {};
    return {
      CustomAfterMicrosoftCommonTargets: plugin,
      BINARY_GATE_DOTNET_NODE: process.execPath,
      ...(own && { BINARY_GATE_MSBUILD_OWN: own }),
    };
  },
  collect: (session) => writeRuns(session, 'dotnet', readerFor(session)),
  // `collect` gives the notices.
  peek: (session, question) =>
    peekRun(session, question, readerFor({ ...session, notice: () => undefined })),
};
