const ENTITIES: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};
const MIN_BASE64 = 8;

/** The part of a value's base64 that is the same whatever stands around it. */
function base64From(bytes: Buffer, start: number): string {
  return bytes.toString('base64', start, bytes.length - ((bytes.length - start) % 3));
}

function percentEncoded(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replaceAll(
      /[^\w.~-]/g,
      (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
    );
}

/** As pytest writes a parameter in a test's name. */
function pythonEscaped(value: string): string {
  return value.replaceAll('\\', '\\\\').replaceAll(/[^\0-~]/gu, (char) => {
    const hex = Number(char.codePointAt(0)).toString(16);
    if (hex.length <= 2) return `\\x${hex}`;
    return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
  });
}

/** The ways of writing a value that the runner masks along with it, a shell's and test runners', each with a name. */
export function spellingsOf(value: string): [name: string, text: string][] {
  const bytes = Buffer.from(value);
  const base64 = [0, 1, 2]
    .map((start): [string, string] => ['base64', base64From(bytes, start)])
    .filter(([, text]) => text.length >= MIN_BASE64);
  return [
    ['', value],
    ['json', JSON.stringify(value).slice(1, -1)],
    ['url', percentEncoded(bytes)],
    ['xml', value.replaceAll(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark)],
    ['quoted', value.replaceAll('"', '\\"')],
    ['quoted', value.replaceAll("'", "''")],
    ['shell', value.replaceAll("'", String.raw`'\''`)],
    ['shell', value.replaceAll("'", `'"'"'`)],
    ['go', value.replaceAll(/\s/g, '_')],
    ['python', pythonEscaped(value)],
    ...base64,
  ];
}
