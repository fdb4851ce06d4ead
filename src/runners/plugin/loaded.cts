// Tells the gate which files this process loads. The debugger hears of every script, whichever
// loader compiles it, and also of one that throws or is dropped from a cache.
import fs = require('node:fs');
import type inspector = require('node:inspector');
import path = require('node:path');
import timers = require('node:timers');
import url = require('node:url');
import Channel = require('./channel.cjs');
import unmocked = require('./unmocked.cjs');

// Bound now, since a test may replace it.
const { setImmediate } = timers;

const PLUGINS = path.resolve(__dirname, '..') + path.sep;
const seen = new Set<string>();
let unsent: string[] = [];
let channel: Channel | undefined;

function fileOf(script: string): string[] {
  try {
    const name = script.startsWith('file:') ? url.fileURLToPath(script) : script;
    const file = fs.realpathSync.native(name.replace(/\?[^\\/]*$/, ''));
    return file.startsWith(PLUGINS) ? [] : [file];
  } catch {
    return [];
  }
}

function send(): void {
  const files = unmocked(() => unsent.flatMap(fileOf));
  unsent = [];
  if (files.length > 0) channel?.send({ event: 'loaded', files });
}

function note(script: string): void {
  if (seen.has(script) || !(script.startsWith('file:') || path.isAbsolute(script))) return;
  seen.add(script);
  // Runners kill their workers, so this cannot wait for the end.
  if (unsent.push(script) === 1) setImmediate(send).unref();
}

function listen(): void {
  const session = new (module.require('node:inspector') as typeof inspector).Session();
  session.connect();
  for (const event of ['Debugger.scriptParsed', 'Debugger.scriptFailedToParse']) {
    session.on(event, ({ params }: { params: { url: string } }) => {
      note(params.url);
    });
  }
  session.post('Debugger.enable', { maxScriptsCacheSize: 0 });
  session.post('Debugger.setSkipAllPauses', { skip: true });

  Object.keys(require.cache).forEach(note);
  const dlopen = process.dlopen.bind(process);
  process.dlopen = (...args) => {
    note(args[1]);
    dlopen(...args);
  };
  process.on('exit', send);
}

/** `run` is the run's file in `runs/`. */
function isWanted(run: string): boolean {
  return unmocked(() => fs.existsSync(path.join(run, '..', '..', 'list-loaded')));
}

/** For a process that runs tests, and no other: a list without their imports would mislead. */
function list(run: string): void {
  if (channel?.file === run || !isWanted(run)) return;
  const isFirst = !channel;
  channel = new Channel(run);
  try {
    if (isFirst) listen();
  } catch {
    // This Node has no inspector. With no list, the gate goes by the manifest.
  }
}

export = { isWanted, list };
