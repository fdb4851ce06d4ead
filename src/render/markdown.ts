import { inBackticks, oneLine, plain } from '../text.js';

/**
 * Someone's text as a code span. Unlike escaping, this leaves it as it is, so the runner can
 * still find and mask a secret in it. Nothing in a code span links or pings.
 */
export function code(text: string): string {
  const content = oneLine(text);
  return content && inBackticks(content);
}

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/;
/** An underscore inside a word is no markup. */
const MARKUP = /[\\`*[\]<>&~#@$!]|(?<![^\W_])_|_(?![^\W_])/g;
const MAY_BE_SECRET = 8;

/** Escaping would hide a secret from the runner, so a longer word becomes code instead. */
function asText(word: string): string {
  const escaped = word.replaceAll(MARKUP, '\\$&');
  return escaped === word || word.length < MAY_BE_SECRET ? escaped : code(word);
}

/** A message of ours. What it holds in backticks is code, and nothing else in it is markup. */
export function prose(message: string): string {
  // Text, a span's backticks and its content come in turn.
  const parts = oneLine(message)
    .split(CODE_SPAN)
    .flatMap((part, index) => {
      if (index % 3 === 0) return part ? part.replaceAll(/\S+/g, asText) : [];
      return index % 3 === 2 ? code(part) || ' ' : [];
    });
  // Two spans that touched would run their backticks together.
  const touches = (part: string, index: number) =>
    part.startsWith('`') && parts[index - 1]?.endsWith('`');
  return parts
    .map((part, index) => (touches(part, index) ? ` ${part}` : part))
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

/** Blank lines around a cell's content make it Markdown again. */
function htmlTable(header: string[], rows: string[][]): string {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>\n\n${cell}\n\n</${tag}>`).join('')}</tr>`;
  return ['<table>', row('th', header), ...rows.map((cells) => row('td', cells)), '</table>'].join(
    '\n',
  );
}

/** The cells are Markdown already. */
export function table(header: string[], rows: string[][]): string {
  // A Markdown table needs a bar escaped even in code, which would hide a secret from the runner.
  if (rows.some((cells) => cells.some((cell) => cell.includes('|'))))
    return htmlTable(header, rows);
  const all = [header, header.map(() => '---'), ...rows];
  return all.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Leaves out the columns in which no row has anything. */
export function compact(header: string[], rows: string[][]): string {
  const used = (_: string, column: number) => rows.some((cells) => cells[column]);
  return table(
    header.filter(used),
    rows.map((cells) => cells.filter(used)),
  );
}

/** `title` must be our own words. */
export function folded(title: string, ...blocks: string[]): string {
  return [`<details><summary>${title}</summary>`, ...blocks, '</details>'].join('\n\n');
}
