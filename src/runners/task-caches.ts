import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Session } from './runner.js';

/** What turbo.cts finds in `task-caches.json`. */
export interface CacheRules {
  mayRead: boolean;
  /** False if a task may succeed although not all of its tests pass. */
  isTrueResult: boolean;
}

/** These overrule TURBO_CACHE, or are an error beside it. */
const TURBO_SWITCHES = ['TURBO_FORCE', 'TURBO_REMOTE_ONLY', 'TURBO_REMOTE_CACHE_READ_ONLY'];

/**
 * turbo and nx must not answer a repeat from their caches, nor store the success of a task that
 * was narrowed or was let off its quarantined failures.
 */
export function bypassTaskCaches(session: Session): NodeJS.ProcessEnv {
  const { directory, env, selection, isRepeat, excuses } = session;
  if (!selection && !isRepeat && !excuses) return {};
  // The user's own setting may forbid reading.
  const hasOwnSetting = ['TURBO_CACHE', ...TURBO_SWITCHES].some((name) => env[name]);
  const rules: CacheRules = {
    mayRead: !selection && !isRepeat && !hasOwnSetting,
    isTrueResult: !selection && !excuses,
  };
  writeFileSync(path.join(directory, 'task-caches.json'), JSON.stringify(rules));
  return {
    // nx has no way to read without writing.
    NX_SKIP_NX_CACHE: 'true',
    NX_SKIP_REMOTE_CACHE: 'true',
    TURBO_CACHE: rules.mayRead ? 'local:r,remote:r' : 'local:,remote:',
    ...Object.fromEntries(TURBO_SWITCHES.map((name) => [name, undefined])),
  };
}
