import { messageOf } from '../text.js';
import { MAX_TOKEN_MIB } from './limits.js';

export interface LineReader {
  line(text: string): void;
  end(): void;
}

/** Streams a text through a reader, and adds the line's number to whatever that throws. */
export async function readLines(chunks: AsyncIterable<string>, reader: LineReader): Promise<void> {
  let number = 1;
  let rest = '';
  try {
    for await (const chunk of chunks) {
      const lines = chunk.split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      for (const line of lines) {
        reader.line(line);
        number++;
      }
      if (rest.length > MAX_TOKEN_MIB * 2 ** 20) {
        throw new Error(`a line is over the limit of ${MAX_TOKEN_MIB} MiB`);
      }
    }
    reader.line(rest);
    reader.end();
  } catch (error) {
    const fault = error instanceof SyntaxError ? 'this is no whole JSON event' : messageOf(error);
    throw new Error(`line ${number}: ${fault}`, { cause: error });
  }
}
