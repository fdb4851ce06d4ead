// A launcher such as `conda run` starts a Python whose editable installs the gate has never seen.
import fs from 'node:fs';
import path from 'node:path';
import { makeParent } from '../files.js';

/** It runs once the sites are read, and must parse in Python 2. Other hooks than setuptools' are only told of. */
const customizer = (root: string, copy: string, list: string) => `import atexit, os, sys

def watch(root, copy, listed):
    def moved(name):
        real = os.path.realpath(name) + os.sep
        return os.path.normpath(copy + real[len(root):]) if real.startswith(root) else name
    def tell():
        files = [getattr(one, "__dict__", {}).get("__file__") for one in list(sys.modules.values()) if type(one) is type(sys)]
        taken = [os.path.realpath(one) + "\\n" for one in files if isinstance(one, str) and moved(one) != one]
        if taken:
            with open(listed, "a") as file:
                file.writelines(taken)
    own = os.path.dirname(listed)
    sys.path[:] = [moved(one) for one in sys.path if one != own]
    for name, hook in list(sys.modules.items()):
        if name.startswith("__editable___") and hasattr(hook, "MAPPING"):
            hook.MAPPING.update({key: moved(one) for key, one in hook.MAPPING.items()})
    atexit.register(tell)

watch(*${JSON.stringify([root + path.sep, copy + path.sep, list])})
# This file hides the next of its name, which takes its place now.
sys.binary_gate_watch = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = sys.binary_gate_watch
`;

export interface PythonWatch {
  env: NodeJS.ProcessEnv;
  /** The checkout's files that a Python has loaded all the same, since the last call. */
  taken: () => string[];
}

/** Leads every Python of a run from `root` into `copy`. `folder` is one of ours. */
export function watchPythons(
  [root, copy]: [string, string],
  folder: string,
  { PYTHONPATH }: NodeJS.ProcessEnv,
): PythonWatch {
  const list = path.join(folder, 'taken');
  makeParent(list);
  fs.writeFileSync(list, '');
  fs.writeFileSync(path.join(folder, 'sitecustomize.py'), customizer(root, copy, list));
  return {
    env: { PYTHONPATH: PYTHONPATH ? folder + path.delimiter + PYTHONPATH : folder },
    taken() {
      const files = fs.readFileSync(list, 'utf8').split(/\r?\n/).filter(Boolean);
      fs.truncateSync(list);
      return files;
    },
  };
}
