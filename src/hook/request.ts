import { addAbortSignal, type Readable } from 'node:stream';

/** The agent writes at once. Anyone else may leave the pipe open, and write nothing. */
const WAIT_MS = 500;

/** Whether a hook has already sent the agent back in this turn. Undefined if it does not say. */
export async function wasSentBack(
  stdin: Readable & { isTTY?: boolean },
): Promise<boolean | undefined> {
  if (stdin.isTTY) return undefined;
  let text = '';
  try {
    for await (const chunk of addAbortSignal(AbortSignal.timeout(WAIT_MS), stdin))
      text += String(chunk);
  } catch {
    // What has come by now is all there is.
  }
  const said = /(?<!\\)"stop_hook_active"\s*:\s*(true|false)/.exec(text)?.[1];
  return said === undefined ? undefined : said === 'true';
}
