import fs = require('node:fs');
import unmocked = require('./unmocked.cjs');

/** Adds these values to a file, as a line of JSON each. */
function append(file: string, values: unknown[]): void {
  unmocked(() => {
    fs.appendFileSync(file, values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  });
}

export = append;
