/** How many characters of a secret's start are looked for. */
export const START_LENGTH = 4;

const escaped = (code: number) => `\\u${code.toString(16).padStart(4, '0')}`;

/**
 * Finds the places where one of many texts may start. Its pattern has one class of characters for
 * each position, so it stays small though a command may mask thousands of values.
 */
export class Starts {
  private readonly classes = Array.from({ length: START_LENGTH }, () => new Set<number>());
  private pattern: RegExp | undefined;

  add(text: string): void {
    for (const [index, codes] of this.classes.entries()) {
      if (codes.has(text.charCodeAt(index))) continue;
      codes.add(text.charCodeAt(index));
      this.pattern = undefined;
    }
  }

  /** The first such place at or after `from`, or -1. */
  next(text: string, from: number): number {
    this.pattern ??= RegExp(
      this.classes.map((codes) => `[${Array.from(codes, escaped).join('')}]`).join(''),
      'g',
    );
    this.pattern.lastIndex = from;
    return this.pattern.test(text) ? this.pattern.lastIndex - START_LENGTH : -1;
  }
}
