import childProcess = require('node:child_process');
import fs = require('node:fs');
import path = require('node:path');
import type Channel = require('../../plugin/channel.cjs');
import type { ConditionKind } from '../../../gate/conditions.js';
import type { Asked } from '../../protocol.js';
import type { Package } from '../record.js';
import type Command = require('./command.cjs');
import editLibrary = require('./library.cjs');
import withStart = require('./test-start.cjs');

const IN_LIBRARY: ConditionKind[] = ['clock', 'delays', 'pauses', 'listing', 'ports'];
const OVERRIDES = {
  seed: [
    /"math\/rand\/v2"|\brand\.Seed\(/,
    'the package seeds itself, or uses `math/rand/v2`, which takes no seed',
  ],
  tz: [/Setenv\("TZ"|\btime\.Local\s*=[^=]/, 'the package sets its own time zone'],
} as const;

/** Only a package's source can tell what it overrides. */
function tellOverrides(kind: 'seed' | 'tz', { packages = [], channel }: Place): void {
  const [pattern, why] = OVERRIDES[kind];
  for (const { files } of packages) {
    const folder = files[0] && path.dirname(files[0].file);
    const sources = folder ? fs.readdirSync(folder).filter((name) => name.endsWith('.go')) : [];
    if (
      !sources.some((name) =>
        pattern.test(fs.readFileSync(path.join(String(folder), name), 'utf8')),
      )
    )
      continue;
    for (const { file } of files) channel.send({ event: 'lapse', kind, why, file });
  }
}

interface Place {
  command: Command;
  /** For the real `go`. Gains what the conditions need. */
  env: NodeJS.ProcessEnv;
  packages: Package[] | undefined;
  /** As `go env` gives them. */
  settings: Partial<Record<'GOROOT' | 'GOMODCACHE' | 'CC', string>>;
  folder: string;
  channel: Channel;
}

/** Has go read copies in the place of these files. */
function writeOverlay(texts: Map<string, string>, folder: string): string {
  const Replace: Record<string, string> = {};
  for (const [index, [file, text]] of [...texts].entries())
    fs.writeFileSync((Replace[file] = path.join(folder, `copy-${String(index)}.go`)), text);
  const overlay = path.join(folder, 'overlay.json');
  fs.writeFileSync(overlay, JSON.stringify({ Replace }));
  return overlay;
}

/** Undefined if no condition needs one, or it cannot be had. */
function overlayFor(asked: Asked, { command, packages, settings, folder, channel }: Place) {
  const lapse = (kinds: ConditionKind[], why: string) => {
    for (const kind of kinds) channel.send({ event: 'lapse', kind, why });
  };
  const seeds = asked.seed !== undefined;
  const { offsetMs, delays, pauses, listing, ports } = asked;
  const needsLibrary = offsetMs !== undefined || delays || pauses || listing || ports;
  // With no value, `pauses` stops the processes from outside.
  const inLibrary = IN_LIBRARY.filter((kind) => kind !== 'pauses' || pauses);
  if (!seeds && !needsLibrary) return undefined;
  const { GOROOT = '', GOMODCACHE } = settings;
  if (!packages || command.value('overlay')) {
    const why = packages ? 'the command has an `-overlay` of its own' : '`go list` failed';
    lapse(['seed', ...inLibrary], why);
    return undefined;
  }
  // go refuses an overlay for a toolchain that it has downloaded itself.
  const isOwn = !GOMODCACHE || !GOROOT.startsWith(GOMODCACHE);
  const library = needsLibrary && isOwn ? editLibrary(GOROOT) : undefined;
  if (!library) lapse(inLibrary, "the gate cannot edit this Go's library");
  const wanted = { seeds, hasLibrary: library !== undefined };
  const tests = packages.flatMap(({ files }) =>
    files.map(
      ({ file }, at) => [file, withStart(fs.readFileSync(file, 'utf8'), at, wanted)] as const,
    ),
  );
  return writeOverlay(new Map([...(library ?? []), ...tests]), folder);
}

function hasCompiler({ settings: { CC = '' }, env }: Place): boolean {
  const [program = '', ...args] = CC.split(' ');
  return childProcess.spawnSync(program, [...args, '--version'], { env }).status === 0;
}

/** The flags that put `go test` under the run's conditions. */
function flagsFor(asked: Asked, place: Place): Record<string, string> {
  const { repeat, shuffle, seed, tz, race, offsetMs, endsMinute, delays, listing, ports } = asked;
  const { command, env, channel } = place;
  if (tz !== undefined && env.TZ !== tz)
    channel.send({ event: 'lapse', kind: 'tz', why: 'the project sets `TZ` itself' });
  if (tz !== undefined) tellOverrides('tz', place);
  if (seed !== undefined) tellOverrides('seed', place);
  const canRace = race && hasCompiler(place);
  if (race && !canRace)
    channel.send({ event: 'lapse', kind: 'race', why: 'it needs cgo, and so a C compiler' });
  Object.assign(
    env,
    canRace && { CGO_ENABLED: '1' },
    seed !== undefined && {
      BINARY_GATE_SEED: String(seed),
      // From Go 1.24 on, `rand.Seed` does nothing without this.
      GODEBUG: [env.GODEBUG, 'randseednop=0'].filter(Boolean).join(),
    },
    offsetMs !== undefined && { BINARY_GATE_CLOCK: `${String(offsetMs)}ms` },
    endsMinute && { BINARY_GATE_ENDS_MINUTE: '1' },
    delays && { BINARY_GATE_DELAYS: `${String(delays)}ms` },
    asked.pauses && {
      BINARY_GATE_PAUSE: `${String(asked.pauses.ms)}ms`,
      BINARY_GATE_PAUSES: String(asked.pauses.count),
    },
    asked.patterns && { BINARY_GATE_PATTERNS: asked.patterns.join() },
    listing && { BINARY_GATE_LISTING: '1' },
    ports && { BINARY_GATE_PORTS: '1' },
  );
  const overlay = overlayFor(asked, place);
  return {
    ...(repeat && { count: String(Math.max(repeat, Number(command.value('count') ?? 1))) }),
    ...(shuffle !== undefined && { shuffle: String(shuffle) }),
    ...(canRace && { race: 'true' }),
    ...(overlay && { overlay }),
  };
}

export = flagsFor;
