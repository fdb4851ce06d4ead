const CALL = /\b(p?npm|yarn|bun) +(?:(?:run|run-script|-\S+) +)*([\w:.-]+)/g;
const BUILD =
  /^(?:(?:p?npm|yarn|bun) +(?:run +)?(?:build|compile)[\w:.-]*|(?:npx +)?tsc\b(?!.*--noEmit)[\w ./-]*)$/;

function scriptsIn(manifest: string): Map<string, unknown> {
  try {
    return new Map(Object.entries({ ...(JSON.parse(manifest) as { scripts?: object }).scripts }));
  } catch {
    // npm has said so.
    return new Map();
  }
}

/**
 * `called` are the scripts of a package.json that a command runs. `builds` are the commands for
 * what it does before its tests: a `pretest`, or a build at the start of a chain. `after` are
 * the scripts such as `posttest`.
 */
export function npmStepsOf(
  command: string,
  manifest: string,
): Record<'called' | 'builds' | 'after', string[]> {
  const scripts = scriptsIn(manifest);
  const [texts, builds] = [new Set([command]), new Set<string>()];
  const after: string[] = [];
  for (const text of texts) {
    const steps = text.split(/&&|\n/).map((step) => step.trim());
    for (const [at, step] of steps.entries()) {
      if (at < steps.length - 1 && BUILD.test(step)) {
        builds.add(step.replace(/^tsc/, 'npx tsc'));
        continue;
      }
      for (const [, tool = '', name = ''] of step.matchAll(CALL)) {
        const script = scripts.get(name);
        if (typeof script !== 'string') continue;
        texts.add(script);
        const post = scripts.get(`post${name}`);
        if (typeof post === 'string') after.push(post);
        if (scripts.has(`pre${name}`)) builds.add(`${tool} run pre${name}`);
      }
    }
  }
  return { called: [...texts].slice(1), builds: [...builds], after };
}
