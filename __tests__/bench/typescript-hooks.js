import { existsSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compile } from '../support/transform.js';

// Lets the benchmark import src/ as jest does.
registerHooks({
  resolve(specifier, context, next) {
    const source = specifier.replace(/\.js$/, '.ts');
    const ours = specifier.startsWith('.') && !context.parentURL.includes('/node_modules/');
    return next(
      ours && existsSync(new URL(source, context.parentURL)) ? source : specifier,
      context,
    );
  },
  load(url, context, next) {
    if (!url.endsWith('.ts')) return next(url, context);
    const file = fileURLToPath(url);
    return {
      format: 'module',
      source: compile(readFileSync(file, 'utf8'), file),
      shortCircuit: true,
    };
  },
});
