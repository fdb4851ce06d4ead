const unescape = (text) =>
  text.replaceAll(/%(25|0D|0A|3A|2C)/g, (code) => decodeURIComponent(code));

/** The workflow commands that GitHub's runner would obey in this log. */
export function commandsIn(log) {
  const commands = [];
  let stoppedUntil;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)$/s.exec(line);
    if (!match) continue;
    const [, name, properties = '', message] = match;
    if (stoppedUntil) {
      if (name === stoppedUntil) stoppedUntil = undefined;
    } else if (name === 'stop-commands') {
      stoppedUntil = message;
    } else {
      const pairs = properties
        .split(',')
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/s, 2).map(unescape));
      commands.push({ name, message: unescape(message), ...Object.fromEntries(pairs) });
    }
  }
  if (stoppedUntil) commands.push({ name: 'never-resumed', message: '' });
  return commands;
}

/** GITHUB_OUTPUT as the runner reads it: the last value wins. */
export function outputsIn(text) {
  const entries = text.matchAll(/^([\w-]+)(?:<<(\S+)\r?\n(.*?)\r?\n\2|=([^\r\n]*))\r?$/gms);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}
