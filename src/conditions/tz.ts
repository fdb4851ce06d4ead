import { existsSync } from 'node:fs';
import path from 'node:path';
import type { RunnerName } from '../gate/tests.js';
import { RUNNERS } from '../runners/index.js';
import { npmScriptsOf, scriptsOf } from '../runners/scripts.js';
import { droppedBy } from './unwatched.js';
import type { Setting, Way } from './way.js';

const SETS_ZONE = /\bTZ\s*:?=(?!["']?\$\{?TZ\b)/;

/** Node carries the zones itself. Other programs take one that they cannot find for UTC. */
function whyNot(runner: RunnerName | undefined, { env }: Setting): string | undefined {
  if (runner && RUNNERS[runner].hasNodePreload) return undefined;
  if (process.platform === 'win32') return 'on Windows only Node obeys `TZ`';
  return existsSync(path.join(env.TZDIR ?? '/usr/share/zoneinfo', 'Pacific'))
    ? undefined
    : 'this machine has no time zones: install `tzdata`';
}

export const tz: Way = {
  whyNot,
  apply: (zone, start) => ({
    env: { TZ: zone },
    asked: { tz: zone },
    // A plug-in looks at the zone that each test really has. Without one, only the scripts can tell.
    async lapses(runs) {
      const unwatched = (runs.length > 0 ? runs : [{ runner: undefined }]).filter(
        ({ runner }) => !runner || !RUNNERS[runner].conditions?.includes('tz'),
      );
      const scripts = (await scriptsOf(start)) + (await npmScriptsOf(start));
      if (!SETS_ZONE.test(scripts)) return runs.length > 0 ? [] : droppedBy(start);
      return unwatched.map(({ runner }) => ({
        runner,
        why: 'the command or its scripts seem to set `TZ`',
      }));
    },
  }),
};
