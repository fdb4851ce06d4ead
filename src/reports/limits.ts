export const MAX_STREAMED_MIB = 2048;
export const MAX_JSON_MIB = 256;
/** One XML attribute, or one line of JSON Lines. */
export const MAX_TOKEN_MIB = 8;
const MAX_DEPTH = 256;
export const MAX_TESTS = 5_000_000;

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new Error(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}
