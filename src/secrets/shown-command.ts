import { quote } from 'shlex';
import type { Secrets } from './secrets.js';

/** What a shell would act on between double quotes. */
const EXPANDS = /[$`\\!]/;

/** Single quotes must break at an apostrophe, and the runner masks a secret only if it is whole. */
function quotedWhole(argument: string): string {
  if (!argument.includes("'")) return quote(argument);
  // The runner also masks a secret whose double quotes are escaped.
  if (!EXPANDS.test(argument)) return `"${argument.replaceAll('"', '\\"')}"`;
  return quote(argument);
}

/** A program and its arguments as a command to show. Quoting would hide a secret, so it comes last. */
export function shownCommand(argv: string[], { redact }: Secrets): string {
  return argv.map((argument) => quotedWhole(redact(argument))).join(' ');
}
