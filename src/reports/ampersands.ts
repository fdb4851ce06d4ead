/** XML forbids this character, so it can stand in for another. */
const STAND_IN = '\x01';
const BARE = /&(?!#?\w{1,32};)/g;
const UNFINISHED = /&#?\w{0,32}$/;

/**
 * Writers often leave an `&` unescaped. sax recovers by swallowing the character that follows
 * the word after it, even a quote or the `<` of `<failure/>`, so it never gets to see one.
 */
export class BareAmpersands {
  private held = '';
  private seen = false;

  hide(chunk: string): string {
    const text = this.held + chunk;
    if (!text.includes('&')) return text;
    this.held = UNFINISHED.exec(text.slice(-34))?.[0] ?? '';
    return text.slice(0, text.length - this.held.length).replaceAll(BARE, () => {
      this.seen = true;
      return STAND_IN;
    });
  }

  restore(text: string): string {
    return this.seen ? text.replaceAll(STAND_IN, '&') : text;
  }

  restoreAll(attributes: Record<string, string>): Record<string, string> {
    if (this.seen) {
      for (const [name, value] of Object.entries(attributes))
        attributes[name] = this.restore(value);
    }
    return attributes;
  }
}
