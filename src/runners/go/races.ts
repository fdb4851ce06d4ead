import path from 'node:path';
import { raceMessage } from '../../gate/triggers/race.js';

const ACCESS = /^(?:previous )?(?:atomic )?(?:read|write) at \S+ by .*:\n((?: {2}.*\n)+)/gim;
const FRAME = /^ {6}(.+:\d+)(?: \+0x\w+)?$/gm;

/** Names the two lines of the detector's first report. The project's own say more than a library's. */
export function describeRace(output: string, cwd: string): string | undefined {
  const lines = [...output.matchAll(ACCESS)].slice(0, 2).flatMap(([, stack = '']) => {
    const frames = [...stack.matchAll(FRAME)].map(([, place = '']) => place);
    const own = frames.find((place) => place.startsWith(`${cwd.replaceAll(path.sep, '/')}/`));
    return own?.slice(cwd.length + 1) ?? frames[0]?.split('/src/').at(-1) ?? [];
  });
  return lines.length > 0 ? raceMessage(lines) : undefined;
}
