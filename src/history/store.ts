import type { History } from './format.js';

export const MAX_HISTORY_MIB = 256;

/** Somewhere to keep a history. Both calls throw if what is stored cannot be read. */
export interface HistoryStore {
  /** How messages name the store. */
  place: string;
  /** What to do when it cannot be read or written. */
  remedy: string;
  read(): Promise<History>;
  /** Applies `change` to what is stored by then. Unset where this run may only read. */
  update?(change: (history: History) => History): Promise<History>;
}
