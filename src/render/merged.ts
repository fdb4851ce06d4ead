import type { GateResult } from '../result/schema.js';

const AFTER_THE_MERGE: [RegExp, string][] = [
  [/\bYour change\b/g, 'This push'],
  [/\byour change\b/g, 'this push'],
  [/^You may merge, but/, 'Nothing blocks, but'],
  [/the base branch's latest run/, "this branch's previous run"],
  [/unless the (?:base fails too|same fail on the base branch)/, 'unless it failed before'],
  [
    /^This failure is not yours .* update your branch then\./,
    'This failure is older than this push. Fix it in a change of its own.',
  ],
  [
    /^They block until .* update your branch\./,
    'They failed before this push too. Fix them in a change of their own.',
  ],
];

/** Our words are for a change that waits to be merged. On the default branch there is none. */
export function onItsBranch({ merged }: GateResult, text: string): string {
  if (!merged) return text;
  // What is in backticks is not ours.
  const reword = (ours: string) =>
    AFTER_THE_MERGE.reduce((rest, pair) => rest.replace(...pair), ours);
  return text.replaceAll(/(`+).*?\1|[^`]+/gs, (part, ticks) => (ticks ? part : reword(part)));
}
