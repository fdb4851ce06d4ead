import prettyMs from 'pretty-ms';
import type { GateResult } from '../result/schema.js';
import { code, prose } from './markdown.js';
import { clip } from '../text.js';
import { adviceFor } from './advice.js';
import { answerOf } from './answer.js';
import { checkNotes } from './checks.js';
import { headlineOf, iconOf, statusOf } from './headline.js';
import { storyOf } from './story.js';

function testCounts({ tests }: GateResult): string {
  if (!tests) return '';
  const counts = (['failed', 'flaky', 'passed', 'skipped'] as const)
    .filter((outcome) => tests[outcome] > 0)
    .map((outcome) => `${tests[outcome]} ${outcome}`);
  return `Tests: ${counts.join(', ') || 'none'}.`;
}

/** How a summary and a comment begin: the verdict, whose it is, and what to do. */
export function opening(result: GateResult): string[] {
  const answer = answerOf(result);
  const advice = adviceFor(result);
  const gate = `${code(clip(result.gate.label, 200))} · ${statusOf(result)} · ${prettyMs(result.durationMs)}.`;
  return [
    `## ${iconOf(result)} ${headlineOf(result)}`,
    [gate, prose(storyOf(result)), testCounts(result)].filter(Boolean).join(' '),
    answer ? `**${prose(answer.lead)}** ${prose(answer.detail)}` : '',
    ...checkNotes(result).map(prose),
    advice && `**What to do:** ${prose(advice)}`,
  ];
}
