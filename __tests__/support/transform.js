import { transformSync } from '@swc/core';
import { createInstrumenter } from 'istanbul-lib-instrument';

/** Counters go into the TypeScript itself, so those of jest and of a child process add up. */
export function compile(source, filename, instrument) {
  const options = { esModules: true, compact: false, parserPlugins: ['typescript'] };
  const code = instrument ? createInstrumenter(options).instrumentSync(source, filename) : source;
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2023' };
  return transformSync(code, { filename, jsc, sourceMaps: instrument ? false : 'inline' }).code;
}

export default {
  canInstrument: true,
  process: (source, filename, { instrument }) => ({ code: compile(source, filename, instrument) }),
};
