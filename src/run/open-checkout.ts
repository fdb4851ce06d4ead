import path from 'node:path';
import { checksAskedFor } from '../gate/checks/checks.js';
import { noVerdict } from '../gate/verdict.js';
import { listed, quoted } from '../text.js';
import type { ResultWriter } from '../host/result-writer.js';
import type { Conclusion } from '../result/schema.js';
import { RUNNERS } from '../runners/index.js';
import type { Settings } from '../settings/groups.js';
import { RECOVER } from '../workspace/checkpoint/journal.js';
import { takeStart, type Start } from '../workspace/checkpoint/start.js';
import type { Host } from '../host/host.js';

const shortfall = (why: string) =>
  `Isolation was \`process\`, not \`workspace\`, so files were not put back: this is no usable git checkout (${why}).`;

/** Takes the first checkpoint, or refuses a checkout that holds files of another gate's base. */
export async function openCheckout(
  { checkout, commands, rules }: Settings,
  host: Host,
  writer: ResultWriter,
): Promise<Start | Conclusion> {
  const { workingDirectory: cwd, isolation, history } = checkout;
  const narrows = commands.testRunner === 'auto' || commands.rerunCommand !== undefined;
  const experiments = rules.diagnose !== undefined || checksAskedFor(rules).length > 0;
  const hasSideRuns = experiments || (narrows && rules.rerunWhen !== 'never');
  const historyFile = typeof history === 'object' ? [path.resolve(cwd, history.file)] : [];
  const start = await takeStart({
    cwd,
    store: path.join(writer.directory, 'snapshot'),
    spare: [writer.directory, ...host.ownFiles, ...historyFile],
    memory: Object.values(RUNNERS).flatMap(({ memory }) => memory ?? []),
    covers: hasSideRuns ? 'all' : isolation === 'workspace' ? 'what git sees' : 'none',
    takesWork: host.entry === 'cli',
  });
  const { git, noGit, otherSwap } = start;
  if (isolation === 'workspace' && noGit?.isCheckout) writer.warn(shortfall(noGit.why));
  if (otherSwap === 'cleared') {
    writer.warn(
      "An earlier gate was killed during its experiments. The change's files are back, but what is built may be the base's.",
    );
  }
  if (!git || !otherSwap || otherSwap === 'cleared') return start;
  await git.lock.leave();
  await start.copies.discard();
  if (otherSwap === 'running') {
    const problem =
      "Nothing was run: another gate is running experiments on the base's files here.";
    return { ...noVerdict('WORKSPACE_CHANGED'), problems: [problem] };
  }
  const steps =
    otherSwap.recovery === RECOVER
      ? `Your uncommitted work is safe. Run \`${RECOVER}\`, and build again.`
      : `See \`git status\`, save any edits of your own, run \`${otherSwap.recovery}\`, delete \`${git.lock.folder}\`, and build again.${host.entry === 'cli' ? ` \`${RECOVER}\` puts the files back too.` : ''}`;
  const problem = `Nothing was run: an earlier gate did not finish its experiments, so files of the base may still be in this checkout. ${steps}`;
  return { ...noVerdict('RESET_FAILED'), problems: [problem] };
}

/** For a run that did more than pass at once. */
export function noteWhatWasKept(
  { noGit }: Start,
  { checkout }: Settings,
  { entry }: Host,
  writer: ResultWriter,
  surprises: string[],
): void {
  if (checkout.isolation === 'workspace' && noGit) writer.note(shortfall(noGit.why));
  // Somebody may have gone on working in this checkout.
  if (entry !== 'cli' || surprises.length === 0) return;
  const folders = path.join(writer.directory, 'attempts', '**', 'left-behind');
  writer.warn(
    `The gate undid changes to ${listed(surprises)}, made during its reruns or experiments. If they were your own, they are kept in ${quoted(folders)}.`,
  );
}
