import type { Setting } from './way.js';

const OWN_ENVIRONMENT = /(?:^|[\s;&|(/])(tox|docker|podman|sudo|env -i)(?=\s|$)/;

/** Where no plug-in looks at what the tests get, only the command's text can tell what would drop it. */
export function droppedBy({ command }: Setting): { why: string }[] {
  const program = OWN_ENVIRONMENT.exec(command)?.[1];
  return program ? [{ why: `\`${program}\` may give the tests an environment of its own` }] : [];
}
