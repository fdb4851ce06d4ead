// Node runs this in place of vitest's program. See preload.cts.
import { createRequire } from 'node:module';
import type preload from './preload.cjs';

// Through a loader, an import could give a second copy of the module.
const { attach } = createRequire(import.meta.url)('./preload.cjs') as typeof preload;
await import(await attach());
