import { oneLine, plain } from './text.js';

/**
 * Someone's text as a code span. Unlike escaping, this leaves it as it is, so the runner can
 * still find and mask a secret in it. Nothing in a code span links or pings.
 */
export function code(text: string): string {
  const content = oneLine(text);
  if (!content) return '';
  const taken = new Set(content.match(/`+/g)?.map((run) => run.length));
  let length = 1;
  while (taken.has(length)) length++;
  const pad = taken.size > 0 ? ' ' : '';
  return ['`'.repeat(length), content, '`'.repeat(length)].join(pad);
}

/** A message of ours. What it holds in backticks is code, and nothing else in it is markup. */
export function prose(message: string): string {
  return oneLine(message)
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2 === 1 ? code(part) || ' ' : part.replaceAll(/[\\`*_[\]<>&~#@$!]/g, '\\$&'),
    )
    .join('')
    .replace(/^[-+]|^(\d+)(?=[.)])/, (mark, digits) => (digits ? `${mark}\\` : `\\${mark}`));
}

export function fenced(text: string, language = 'text'): string {
  // GitHub's parser counts a fence only up to 255.
  const content = plain(text).replaceAll(/`{200}(?=`)/g, '$&\u200b');
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${content.trimEnd()}\n${fence}`;
}

export function link(label: string, url: string | null): string {
  const target = url !== null && URL.canParse(url) ? new URL(url) : undefined;
  if (!target || !/^https?:$/.test(target.protocol)) return label;
  const href = target.href.replaceAll(/[()|\\`]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[${label}](${href})`;
}

/** `cells` are Markdown already. */
export function row(cells: string[]): string {
  // Parsers disagree on whether `\\|` ends a cell, so a backslash never touches the bar.
  const escaped = cells.map((cell) => cell.replaceAll('\\|', '\\\u200b|').replaceAll('|', '\\|'));
  return `| ${escaped.join(' | ')} |`;
}

export function table(header: string[], rows: string[][]): string {
  return [row(header), row(header.map(() => '---')), ...rows.map(row)].join('\n');
}

/** `title` must be our own words. */
export function folded(title: string, ...blocks: string[]): string {
  return [`<details><summary>${title}</summary>`, ...blocks, '</details>'].join('\n\n');
}
