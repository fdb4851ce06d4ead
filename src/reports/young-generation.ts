import { setFlagsFromString } from 'node:v8';

/** Below this, memory is no concern, and the engine is left as it is. */
export const MANY_TESTS = 10_000;

/**
 * V8 doubles its room for new objects while many of them survive, as a suite's tests do. That adds
 * over 100 MiB and saves no time. An action cannot give Node a flag at its start.
 */
export function stopYoungGenerationGrowing(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}
