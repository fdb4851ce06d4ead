import type { Config, Filters, Task } from './shapes.cjs';

const FIELD = 'postShardTestFilters';

/** Meets the first object that is given this field, until what it returns is called. */
function awaitOwner(field: string): () => object | undefined {
  let met: object | undefined;
  const meet = (owner: object, value: unknown) => {
    Reflect.deleteProperty(Object.prototype, field);
    met = Object.assign(owner, { [field]: value });
  };
  Object.defineProperty(Object.prototype, field, {
    configurable: true,
    set(this: object, value: unknown) {
      meet(this, value);
    },
  });
  return () => {
    Reflect.deleteProperty(Object.prototype, field);
    return met;
  };
}

/**
 * Finds Playwright's own filters. Later versions keep them in an object that they make after the
 * reporters, and show to none of them. Call this before, and what it gives once there is a config.
 */
function awaitFilters(): (config: Config) => Filters | undefined {
  const met = awaitOwner(FIELD);
  return (config) => {
    const hidden = Object.getOwnPropertySymbols(config).map((key): unknown =>
      Reflect.get(config, key),
    );
    return (met() ?? hidden.find((value) => FIELD in Object(value))) as Filters | undefined;
  };
}

/** Likewise, the steps of its run. */
function awaitTasks(): () => Task[] | undefined {
  const met = awaitOwner('_tasks');
  return () => {
    const { _tasks: tasks } = (met() ?? {}) as { _tasks?: unknown };
    return Array.isArray(tasks) ? (tasks as Task[]) : undefined;
  };
}

function allowNoTests(filters: Filters): void {
  filters.cliPassWithNoTests = true;
  Object.assign(filters.options ?? {}, { passWithNoTests: true });
}

export = { awaitFilters, awaitTasks, allowNoTests };
