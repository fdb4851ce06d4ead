import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Selection } from '../gate/plan.js';
import type { Test } from '../gate/tests.js';
import { readSession, type Heard } from '../runners/read-session.js';
import type { Session } from '../runners/runner.js';
import { openSession } from '../runners/session.js';

const NONE_SEEN =
  'No test runner reported to `test-runner: auto`, so the exit code alone decides. The command may have ended before it started the runner, the runner may be unknown or run in a container, a wrapper may have cleared or replaced its environment variables, or a cached task may have run nothing. To name the tests, set `test-reports`.';
const GONE_SILENT =
  'No test runner reported in this attempt, though one did before. A cached task may have run nothing.';

type Place = Pick<Session, 'plugins' | 'secrets' | 'cwd' | 'command' | 'notice'>;

/** `test-runner: auto` over all of a gate's attempts. */
export class Auto {
  /** The tests as their runners know them, whatever `test-reports` may say of them. */
  private readonly known: Map<string, Test>[] = [];
  private session: Session | undefined;

  constructor(
    private readonly place: Place,
    /** `test-reports` names the tests, so that a silent runner costs only the narrowed reruns. */
    private readonly hasReports: boolean,
  ) {}

  whyNot({ tests }: Selection): string | undefined {
    if (this.known.length === 0) return 'no test runner reported its tests';
    return tests.every(({ name }) => this.lookUp(name))
      ? undefined
      : 'the test runner knows a test by another name than its report does';
  }

  /** Gives the environment for a start of the command. `root` is where the selection's files start. */
  attach(
    env: NodeJS.ProcessEnv,
    directory: string,
    selection: Selection | undefined,
    root: string,
  ): Promise<NodeJS.ProcessEnv> {
    const told = selection && {
      tests: selection.tests.map((selected) => {
        const { runner, file, suite, title, selector } = this.lookUp(selected.name) ?? selected;
        return { runner, file, suite, title, selector };
      }),
      files: selection.files.map((file) => path.join(root, file)),
      ordered: selection.ordered,
    };
    this.session = { ...this.place, directory: path.join(directory, 'auto'), env, selection: told };
    return openSession(this.session);
  }

  /** What was reported since `attach`. `isFull` is for a full attempt on the change's files. */
  async listen(isFull: boolean): Promise<Heard> {
    if (!this.session) return { runners: [], tests: undefined, starts: [], loaded: [] };
    const { directory, notice } = this.session;
    const heard = await readSession(this.session);
    // The plug-ins' files hold messages whole, and would travel with `attempts-directory`.
    await rm(directory, { recursive: true, force: true, maxRetries: 5 });
    if (heard.tests?.state === 'read' && isFull) this.known.push(heard.tests.value.tests);
    if (heard.tests) return heard;
    if (this.known.length > 0)
      return { ...heard, tests: { state: 'missing', problem: GONE_SILENT } };
    if (heard.runners.length === 0 && !this.hasReports) notice(NONE_SEEN);
    return heard;
  }

  private lookUp(name: string): Test | undefined {
    return this.known.find((tests) => tests.has(name))?.get(name);
  }
}
