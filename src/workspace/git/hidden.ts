// A line in `.gitignore` must not take a new conftest.py out of the change.
import path from 'node:path';
import { isAmbient, isForTests, isSettings, isSource } from '../../gate/test-files.js';
import { isToolsFolder } from '../checkpoint/listing.js';
import { lineage } from '../names.js';
import type { Repository } from './repository.js';
import type { Status } from './status.js';

const MOST_ENTRIES = 200;

const takesEffect = (file: string) =>
  isAmbient(file) ||
  (isSettings(file) && /\.(?:ini|toml|config\.\w+)$/.test(file)) ||
  (isSource(file) && isForTests(file));
const isOfTools = (entry: string) => lineage(entry).some(isToolsFolder);

/**
 * The ignored files that a runner may load by itself, and that `commit` has no rule to ignore. In
 * somebody's `work` the rule may be anywhere. A workflow may have set up those outside `.gitignore`.
 */
export async function hiddenFromGit(
  repository: Repository,
  commit: string,
  { status, isWork, stop }: { status: Status; isWork: boolean; stop: AbortSignal },
): Promise<string[]> {
  const entries = [...status.ignored].filter(
    (entry) =>
      !isOfTools(entry) && [entry, `${entry}/`].some((one) => takesEffect(one) || isForTests(one)),
  );
  if (entries.length === 0) return [];
  // Git fails if it finds nothing.
  const rules = await repository
    .list(['check-ignore', '-vz', '--stdin'], { input: entries, stop })
    .catch(() => []);
  const onBase = new Map<string, string[]>();
  const fresh: string[] = [];
  for (let at = 0; at < rules.length; at += 4) {
    const [list = '', , rule = '', entry = ''] = rules.slice(at, at + 4);
    if (!isWork && path.posix.basename(list) !== '.gitignore') continue;
    if (!onBase.has(list)) {
      const text = await repository
        .text(['cat-file', 'blob', `${commit}:${list}`], { stop })
        .catch(() => '');
      onBase.set(
        list,
        text.split('\n').map((line) => line.trim()),
      );
    }
    if (!onBase.get(list)?.includes(rule)) fresh.push(`:(literal)${entry}`);
  }
  if (fresh.length === 0) return [];
  const files = await repository.list(['ls-files', '-zo', '--', ...fresh.slice(0, MOST_ENTRIES)], {
    stop,
  });
  return files.filter((file) => takesEffect(file) && !isOfTools(file));
}
