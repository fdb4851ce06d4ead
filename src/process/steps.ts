// The steps of a shell script: its simple commands, in the order in which they are written.
import { quote } from 'shlex';
import { parse, type Command } from 'unbash';

/** They do nothing but end a script or a loop, and go by the status of the step before. */
const ENDS = /^(?:exit|return|break|continue)$/;

function commandsIn(node: unknown): Command[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type } = node as { type?: string };
  if (type === 'Command') return [node as Command];
  return type === 'Word' ? [] : Object.values(node).flatMap(commandsIn);
}

export interface Step {
  pos: number;
  end: number;
  /** Empty for an assignment. */
  name: string;
}

/** Undefined if the script cannot be read. */
export function stepsOf(script: string): Step[] | undefined {
  const parsed = parse(script);
  if (parsed.errors?.length) return undefined;
  return commandsIn(parsed)
    .map(({ pos, end, name }) => ({ pos, end, name: name?.value ?? '' }))
    .filter(({ pos, end, name }) =>
      name ? !ENDS.test(name) : /\$\(|`/.test(script.slice(pos, end)),
    )
    .sort((a, b) => a.pos - b.pos);
}

function edited(
  script: string,
  edit: (text: string, step: Step, number: number) => string,
): string {
  return (stepsOf(script) ?? []).reduceRight(
    (text, step, number) =>
      text.slice(0, step.pos) +
      edit(text.slice(step.pos, step.end), step, number) +
      text.slice(step.end),
    script,
  );
}

/**
 * Makes a file as its command starts, and leaves `$?` and the pipes as they are. It is a
 * redirection, of a descriptor that the script does not seem to use.
 */
function mark(script: string, file: string, first = ''): string {
  const free = ['8', '7', '6', '5', '4'].find(
    (one) => !RegExp(String.raw`\b${one}\b`).test(script),
  );
  return `${free ?? '3'}>>${quote(file)}${first} ${free ?? '3'}>&-`;
}

/** The script, with each step making the file `stem` plus its number. The pause keeps their times apart. */
export function marked(script: string, stem: string): string {
  return edited(script, (text, { name }, number) => {
    const pause = name && '"$(sleep 0.02 2>/dev/null)"';
    return `${mark(script, stem + String(number), pause)} ${text}`;
  });
}

/** The script, ending at any step that is not `allowed`. It then makes the file `stem` plus that step's number. */
export function cutShort(script: string, allowed: Set<number>, stem: string): string {
  return edited(script, (text, _, number) =>
    allowed.has(number) ? text : `{ ${mark(script, stem + String(number))} exit $?; ${text}; }`,
  );
}
