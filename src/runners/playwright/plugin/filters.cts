import type { Config, Filters } from './shapes.cjs';

const FIELD = 'postShardTestFilters';

/**
 * Finds Playwright's own filters. Later versions keep them in an object that they make after the
 * reporters, and show to none of them. Call this before, and what it gives once there is a config.
 */
function awaitFilters(): (config: Config) => Filters | undefined {
  let met: Filters | undefined;
  const meet = (filters: Filters, value: unknown) => {
    Reflect.deleteProperty(Object.prototype, FIELD);
    met = Object.assign(filters, { [FIELD]: value });
  };
  Object.defineProperty(Object.prototype, FIELD, {
    configurable: true,
    set(this: Filters, value: unknown) {
      meet(this, value);
    },
  });
  return (config) => {
    Reflect.deleteProperty(Object.prototype, FIELD);
    const hidden = Object.getOwnPropertySymbols(config).map((key): unknown =>
      Reflect.get(config, key),
    );
    return met ?? (hidden.find((value) => FIELD in Object(value)) as Filters | undefined);
  };
}

function allowNoTests(filters: Filters): void {
  filters.cliPassWithNoTests = true;
  Object.assign(filters.options ?? {}, { passWithNoTests: true });
}

export = { awaitFilters, allowNoTests };
