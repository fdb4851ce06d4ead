// Node runs this in place of vitest's program. See preload.cts.
import { createRequire } from 'node:module';
// Through a loader, an import could give a second copy of the module.
const { attach } = createRequire(import.meta.url)('./preload.cjs');
await import(await attach());
