import { existsSync } from 'node:fs';
import path from 'node:path';
import { randomWords } from './random-words.js';
import { Secrets } from './secrets.js';

const MIN_LENGTH = 6;
const OF_THE_RUNNER = /^(?:GITHUB|RUNNER)_(?!.*TOKEN)|^(?:USER|LOGNAME)$/;
const URL_USER = /:\/\/[^\s/@]*@/;

/**
 * For text that goes where the runner masks nothing. A secret that it knows may be in a variable of
 * any name, or anywhere in a script, so this takes all of those for secrets, and what looks like a key.
 */
export function mayHoldSecret(
  env: NodeJS.ProcessEnv,
  scripts: string[],
): (text: string) => boolean {
  const values = Object.entries(env).flatMap(([name, value = '']) =>
    OF_THE_RUNNER.test(name) ? [] : value,
  );
  const words = scripts.flatMap((script) => script.split(/[\s'"=;]+/));
  const counts = (value: string) =>
    value.length >= MIN_LENGTH && !(path.isAbsolute(value) && existsSync(value));
  const suspects = new Secrets();
  for (const value of [...values, ...words]) suspects.add(value, '', counts);
  return (text) => suspects.areIn(text) || randomWords(text).length > 0 || URL_USER.test(text);
}
