import { stripVTControlCharacters } from 'node:util';

// All but tab and newline, and the marks that reorder what a reader sees.
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text that a terminal will print and not obey. */
export function plain(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(/\r+\n?/g, '\n')
    .replaceAll(CONTROLS, '');
}

export function oneLine(text: string): string {
  return plain(text)
    .replaceAll(/\s+/g, (space) => (space.includes('\n') ? ' ' : space))
    .trim();
}

// The runner masks a secret only if it is whole, and knows secrets that we do not. So a cut falls
// at the end of a line where that keeps half of what fits, and otherwise between two words.

/** Chinese and Japanese are written without spaces. */
const BETWEEN_WORDS = /[\s\u2e80-\u9fff]/;

function splitsWord(text: string, at: number): boolean {
  return at > 0 && at < text.length && !BETWEEN_WORDS.test(text.slice(at - 1, at + 1));
}

/** At most the first `length` characters. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = text.lastIndexOf('\n', length);
  if (end < length / 2) end = length;
  while (splitsWord(text, end)) end--;
  return text.slice(0, end);
}

/** At most the last `length` characters. */
export function endOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const earliest = text.length - length;
  let start = text.indexOf('\n', earliest - 1) + 1;
  if (start === 0 || start > earliest + length / 2) start = earliest;
  while (splitsWord(text, start)) start++;
  return text.slice(start);
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${startOf(text, length - 1)}…`;
}

/** A start of `text` that fits in `bytes` of UTF-8. */
export function clipBytes(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes)));
  return startOf(text, read);
}

/** An end of `text` that fits in `bytes` of UTF-8. */
export function lastBytes(text: string, bytes: number): string {
  const whole = Buffer.from(text);
  if (whole.length <= bytes) return text;
  const end = whole.toString('utf8', whole.length - Math.max(0, bytes));
  return endOf(text, end.replace(/^\uFFFD+/, '').length);
}

/** Between more or fewer backticks than any run of them in it. */
export function inBackticks(content: string): string {
  const taken = new Set(content.match(/`+/g)?.map((run) => run.length));
  let length = 1;
  while (taken.has(length)) length++;
  const pad = taken.size > 0 ? ' ' : '';
  return ['`'.repeat(length), content, '`'.repeat(length)].join(pad);
}

/** Someone's value inside a message of ours. Markdown shows what is in backticks as code. */
export function quoted(value: string): string {
  return inBackticks(clip(oneLine(value), 300) || ' ');
}

export function messageOf(error: unknown): string {
  const { message = String(error) } = Object(error) as Partial<Error>;
  return clip(oneLine(message), 500).replace(/\.$/, '');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(values: string[], most = 5): string {
  const more = values.length > most ? ` and ${values.length - most} more` : '';
  return values.slice(0, most).map(quoted).join(', ') + more;
}
