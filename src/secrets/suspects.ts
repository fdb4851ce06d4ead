import { existsSync } from 'node:fs';
import path from 'node:path';
import { randomWords } from './random-words.js';
import { Secrets } from './secrets.js';

const MIN_LENGTH = 6;
const OF_THE_RUNNER = /^(?:GITHUB|RUNNER)_(?!.*TOKEN)|^(?:USER|LOGNAME|INPUT_(?!.*COMMAND$).*)$/;
const URL_PASSWORD = /:\/\/[^\s/@]*@/;

/**
 * For text that the runner does not mask. A secret that it knows may be in a variable of any name,
 * or anywhere in a command, so this takes all of those for secrets, and whatever looks like a key.
 */
export function mayHoldSecret(env: NodeJS.ProcessEnv): (text: string) => boolean {
  const suspects = new Secrets();
  const counts = (value: string) =>
    value.length >= MIN_LENGTH && !(path.isAbsolute(value) && existsSync(value));
  for (const [name, value = ''] of Object.entries(env)) {
    if (OF_THE_RUNNER.test(name)) continue;
    const words = name.startsWith('INPUT_') ? value.split(/[\s'"=;]+/) : [];
    for (const part of [value, ...words]) suspects.add(part, name, counts);
  }
  return (text) => suspects.areIn(text) || randomWords(text).length > 0 || URL_PASSWORD.test(text);
}
