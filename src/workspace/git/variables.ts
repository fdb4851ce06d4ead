/** Git gives these to its hooks. They tie every git below to one repository, wherever it runs. */
const OF_A_HOOK = [
  ...['DIR', 'WORK_TREE', 'IMPLICIT_WORK_TREE', 'COMMON_DIR', 'INDEX_FILE', 'PREFIX', 'NAMESPACE'],
  ...['OBJECT_DIRECTORY', 'ALTERNATE_OBJECT_DIRECTORIES', 'QUARANTINE_PATH', 'SHALLOW_FILE'],
  ...['GRAFT_FILE', 'CONFIG_PARAMETERS', 'INTERNAL_SUPER_PREFIX'],
].map((name) => `GIT_${name}`);

export function withoutHookVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !OF_A_HOOK.includes(name)));
}
