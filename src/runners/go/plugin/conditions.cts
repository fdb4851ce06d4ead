import fs = require('node:fs');
import path = require('node:path');
import type Channel = require('../../plugin/channel.cjs');
import type { Asked } from '../../protocol.js';
import type { Package } from '../record.js';
import type Command = require('./command.cjs');

/** Comments are matched too, so that the word inside one is passed over. */
const PACKAGE_CLAUSE = /\/\/.*|\/\*[^]*?\*\/|\b(package\s+[\p{L}\p{N}_]+)/gu;
const IMPORTS = '; import (gaterand "math/rand"; gateos "os"; gatestrconv "strconv")';
/** The seed comes from the environment, so that no new one needs a new build. */
const SEEDING = `
var _ = func() bool {
	seed, _ := gatestrconv.ParseInt(gateos.Getenv("BINARY_GATE_SEED"), 10, 64)
	gaterand.Seed(seed)
	return true
}()
`;

const OVERRIDES = {
  seed: [
    /"math\/rand\/v2"|\brand\.Seed\(/,
    'the package seeds itself, or uses `math/rand/v2`, which takes no seed',
  ],
  tz: [/Setenv\("TZ"|\btime\.Local\s*=[^=]/, 'the package sets its own time zone'],
} as const;

/** No code of ours runs in a test binary, so only its source can tell what it overrides. */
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

/** Has go read a copy of one test file in each package, with the seeding added and no line moved. */
function writeOverlay(packages: Package[], folder: string): string {
  const Replace: Record<string, string> = {};
  for (const [index, { file }] of packages.flatMap(({ files }) => files.slice(0, 1)).entries()) {
    const text = fs.readFileSync(file, 'utf8');
    const clause = [...text.matchAll(PACKAGE_CLAUSE)].find(([, own]) => own);
    if (!clause) continue;
    const end = clause.index + clause[0].length;
    const copy = (Replace[file] = path.join(folder, `seed-${String(index)}.go`));
    fs.writeFileSync(copy, text.slice(0, end) + IMPORTS + text.slice(end) + SEEDING);
  }
  const overlay = path.join(folder, 'overlay.json');
  fs.writeFileSync(overlay, JSON.stringify({ Replace }));
  return overlay;
}

interface Place {
  command: Command;
  /** For the real `go`. Gains what the conditions need. */
  env: NodeJS.ProcessEnv;
  packages: Package[] | undefined;
  folder: string;
  channel: Channel;
}

/** The flags that put `go test` under the run's conditions. */
function flagsFor({ twice, shuffle, seed, tz }: Asked, place: Place): Record<string, string> {
  const { command, env, packages, folder, channel } = place;
  const flags = {
    ...(twice && { count: String(Math.max(2, Number(command.value('count') ?? 1))) }),
    ...(shuffle !== undefined && { shuffle: String(shuffle) }),
  };
  if (tz !== undefined && env.TZ !== tz)
    channel.send({ event: 'lapse', kind: 'tz', why: 'the project sets `TZ` itself' });
  if (tz !== undefined) tellOverrides('tz', place);
  if (seed === undefined) return flags;
  tellOverrides('seed', place);
  if (!packages || command.value('overlay')) {
    const why = packages ? 'the command has an `-overlay` of its own' : '`go list` failed';
    channel.send({ event: 'lapse', kind: 'seed', why });
    return flags;
  }
  env.BINARY_GATE_SEED = String(seed);
  // From Go 1.24 on, `rand.Seed` does nothing without this.
  env.GODEBUG = [env.GODEBUG, 'randseednop=0'].filter(Boolean).join();
  return { ...flags, overlay: writeOverlay(packages, folder) };
}

export = flagsFor;
