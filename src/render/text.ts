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

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The longest start of `text` that fits in `bytes` of UTF-8. */
export function clipBytes(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes)));
  return text.slice(0, read);
}

/** Someone's value inside a message of ours. Markdown shows what is in backticks as code. */
export function quoted(value: string): string {
  return `\`${clip(oneLine(value), 300) || ' '}\``;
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
