// Python's editable installs, which are files in `site-packages` that name the checkout.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { makeParent } from '../files.js';
import { wordsOf } from './named.js';
import { realPath, type Relocation } from './relocation.js';

const ASK =
  'import site; print(site.ENABLE_USER_SITE, site.getuserbase(), site.getusersitepackages(), *site.getsitepackages(), sep="\\n")';

/** The virtual environment that a path lies in. */
export function environmentOf(file: string): string | undefined {
  if (fs.existsSync(path.join(file, 'pyvenv.cfg'))) return realPath(file);
  return path.dirname(file) === file ? undefined : environmentOf(path.dirname(file));
}

const WHERE: Record<string, string[] | undefined> = {
  poetry: ['env', 'info', '--path'],
  pipenv: ['--venv'],
};

/** These find their environment by the checkout's path, unless one is active. */
export async function managedEnvironment({
  scripts,
  cwd,
  env,
  stop,
}: Pick<Machine, 'cwd' | 'env' | 'stop'> & { scripts: string }): Promise<NodeJS.ProcessEnv> {
  const tool = wordsOf(scripts, env).find((word) => Object.hasOwn(WHERE, path.basename(word)));
  if (!tool || env.VIRTUAL_ENV) return {};
  const { stdout } = await promisify(execFile)(tool, WHERE[path.basename(tool)], {
    cwd,
    env,
    signal: stop,
  }).catch(() => ({ stdout: '' }));
  return path.isAbsolute(stdout.trim()) ? { VIRTUAL_ENV: stdout.trim() } : {};
}

/** The files of a `site-packages` that name the checkout, each with its text for the copy. */
function pointersIn(site: string, { toCopy }: Relocation): [string, string][] {
  return globSync(['*.{pth,egg-link}', '_*.py'], { cwd: site }).flatMap((name) => {
    const text = fs.readFileSync(path.join(site, name), 'utf8');
    return toCopy(text) === text ? [] : [[name, toCopy(text)]];
  });
}

/** Whether an environment has a part of the checkout installed as editable. */
export function isEditable(environment: string, relocation: Relocation): boolean {
  const options = {
    cwd: environment,
    absolute: true,
    onlyDirectories: true,
    expandDirectories: false,
  };
  const sites = globSync(['lib/*/site-packages', 'Lib/site-packages'], options);
  return sites.some((site) => pointersIn(site, relocation).length > 0);
}

/** Runs once every site is on the path. A module that only the change has must not be found there. */
const customizer = (root: string) => `import os, sys
sys.path[:] = [one for one in sys.path if not (one + os.sep).startswith(${JSON.stringify(root + path.sep)})]
`;

interface Machine {
  root: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A folder of ours. */
  userBase: string;
  relocation: Relocation;
  stop: AbortSignal;
}

/**
 * A Python that is no virtual environment cannot be copied. It reads the user's site before its own,
 * so it is given one that leads into the copy. `left` are the installs for which that cannot be done.
 */
export async function redirectSites({ root, cwd, env, userBase, relocation, stop }: Machine) {
  const found = { env: {} as NodeJS.ProcessEnv, left: [] as string[] };
  for (const python of ['python', 'python3']) {
    const { stdout } = await promisify(execFile)(python, ['-c', ASK], {
      cwd,
      env,
      signal: stop,
    }).catch(() => ({ stdout: '' }));
    const [isEnabled, base = '', userSite = '', ...sites] = stdout.trim().split(/\r?\n/);
    const used = isEnabled === 'True' ? [userSite, ...sites] : sites;
    const own = path.join(userBase, path.relative(base, userSite));
    const write = (name: string, text: string) => {
      makeParent(path.join(own, name));
      fs.writeFileSync(path.join(own, name), text);
    };
    for (const site of used.filter((one) => relocation.fromCopy(one) === one)) {
      for (const [name, text] of pointersIn(site, relocation)) {
        if (isEnabled !== 'True') found.left.push(path.join(site, name));
        write(name, text);
        write('~user.pth', `import site; site.addsitedir(${JSON.stringify(userSite)})\n`);
        write('usercustomize.py', customizer(root));
        found.env.PYTHONUSERBASE = userBase;
      }
    }
  }
  return found;
}
