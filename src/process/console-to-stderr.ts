// Imported for its effect, before anything else. Some libraries complain through `console.log`, as
// @actions/io does of a folder on PATH that it cannot read, and stdout is for `--json` alone.
import { Console } from 'node:console';

globalThis.console = new Console(process.stderr);
