import { statSync } from 'node:fs';
import path from 'node:path';

const REPORTS = '*.{xml,trx,tap,lcov}';
const NAMED = '*{report,result,coverage,junit,lcov,ctrf}*.{json,html,info,out}';
const DEPTH = 3;

/**
 * The reports outside the checkout that have been written since a time, as far as they can be
 * found: in the job's temporary folder, and at the absolute paths that the command names.
 */
export async function outsideReports(
  since: number,
  { command, env, root }: { command: string; env: NodeJS.ProcessEnv; root: string },
): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const named = command
    .split(/[\s=:,;'"()<>|&]/)
    .filter((word) => path.isAbsolute(word) && word.length > 1);
  const places = [...new Set([env.RUNNER_TEMP ?? [], named].flat())];
  const found = await Promise.all(
    places
      .map(async (place) => {
        const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory();
        const [cwd, deep] = isFolder ? [place, DEPTH] : [path.dirname(place), 0];
        const ignore = ['binary-gate-*/**', '_*/**', '**/node_modules/**'];
        const options = {
          cwd,
          deep,
          ignore,
          absolute: true,
          caseSensitiveMatch: false,
          followSymbolicLinks: false,
        };
        const files = (await glob([`**/${REPORTS}`, `**/${NAMED}`], options)).map((file) =>
          path.normalize(file),
        );
        return files.filter(
          (file) => (isFolder || file === place) && statSync(file).mtimeMs >= since,
        );
      })
      .map((files) => files.catch(() => [])),
  );
  return [...new Set(found.flat())].filter((file) => !file.startsWith(root + path.sep));
}
