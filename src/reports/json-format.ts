import type { Collector } from './collector.js';

export interface JsonFormat {
  /** Top-level keys that, all together, only this format has. */
  keys: string[];
  /** Throws if the document has the keys but not the shape. */
  read(document: unknown, tests: Collector): void;
}
