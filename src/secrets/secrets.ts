import { spellingsOf } from './spellings.js';
import { START_LENGTH, Starts } from './starts.js';

/** A shorter value stands in too many texts by chance. */
const MIN_LENGTH = START_LENGTH;

/**
 * The secrets that we know of, for whatever the runner does not mask. Each has a marker of its
 * own, such as `<secret:API_TOKEN>`, so that two texts that differ in a secret still differ.
 */
export class Secrets {
  private readonly entries = new Map<string, string>();
  /** The entries' lengths by their start, longest first. A command may mask thousands of values. */
  private readonly lengths = new Map<string, number[]>();
  private readonly starts = new Starts();
  private masks = 0;

  /** `counts` says of the value, and of each of its lines, whether it is to be redacted. */
  add(value: string, label: string, counts: (part: string) => boolean = () => true): void {
    const lines = value.split(/[\r\n]+/).map((line) => line.trim());
    for (const [index, part] of [value.trim(), ...lines].entries()) {
      if (part.length < MIN_LENGTH || !counts(part)) continue;
      for (const [spelling, text] of spellingsOf(part)) {
        const marker = `<${['secret', label, index, spelling].filter(Boolean).join(':')}>`;
        // A marker stands for itself, so that redacting twice changes nothing.
        if (this.enter(text, marker)) this.enter(marker, marker);
      }
    }
  }

  /** A value that the command has masked. These are numbered as they come. */
  addMasked(value: string): void {
    if (!this.entries.has(value.trim())) this.add(value, String(++this.masks));
  }

  readonly redact = (text: string): string => this.replace(text);

  readonly areIn = (text: string): boolean => this.redact(text) !== text;

  private enter(text: string, marker: string): boolean {
    if (this.entries.has(text)) return false;
    this.entries.set(text, marker);
    this.starts.add(text);
    const key = text.slice(0, START_LENGTH);
    const lengths = new Set(this.lengths.get(key)).add(text.length);
    this.lengths.set(
      key,
      [...lengths].sort((a, b) => b - a),
    );
    return true;
  }

  private replace(text: string): string {
    if (this.entries.size === 0) return text;
    let redacted = '';
    let done = 0;
    // The search goes on inside a secret, since another may start there.
    for (let at = this.starts.next(text, 0); at >= 0; at = this.starts.next(text, at + 1)) {
      for (const length of this.lengths.get(text.slice(at, at + START_LENGTH)) ?? []) {
        const marker = this.entries.get(text.slice(at, at + length));
        if (!marker || at + length <= done) continue;
        redacted += text.slice(done, at) + marker;
        done = at + length;
      }
    }
    return redacted + text.slice(done);
  }
}
