import fs = require('node:fs');
import Module = require('node:module');
import path = require('node:path');
import Channel = require('./channel.cjs');
import unmocked = require('./unmocked.cjs');
import type Delays = require('./delays.cjs');
import patterns = require('./pattern.cjs');
import type Pauses = require('./pauses.cjs');
import type Ports = require('./ports.cjs');
import random = require('./random.cjs');
import type { Lapse } from '../../gate/conditions.js';
import type { Asked } from '../protocol.js';

// Bound now, since a test may replace them.
// eslint-disable-next-line @typescript-eslint/unbound-method
const { relative, resolve } = path;
const { env } = process;
const { digestOf } = random;

/** clock.cts leaves it there. */
const clock = () =>
  Reflect.get(fs, Symbol.for('binary-gate.clock')) as ((pattern: number) => void) | undefined;

/** What the plug-ins on Node share of putting tests under conditions. See `Asked`. */
class Under {
  /** How many times each test is to run. */
  readonly times: number;
  readonly shuffles: boolean;
  private readonly starts = new Map<string, number>();
  private math: Math | undefined;
  private patches: (typeof Delays | typeof Pauses | typeof Ports)[] = [];

  private constructor(
    private readonly asked: Asked,
    private readonly channel: Channel,
  ) {
    this.times = asked.repeat ?? 1;
    this.shuffles = asked.shuffle !== undefined;
  }

  /** Undefined if the run has no conditions. */
  static asked(directory: string): Asked | undefined {
    return unmocked(() => {
      const file = path.join(directory, 'conditions.json');
      return fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Asked) : undefined;
    });
  }

  /** `run` is the run's file in `runs/`. */
  static of(run: string): Under | undefined {
    const asked = Under.asked(unmocked(() => path.join(run, '..', '..')));
    return asked && new Under(asked, new Channel(run));
  }

  /** Call before any of the project's code, which may keep the function that it finds. */
  static takeOver(math: Math, asked: Asked | undefined): void {
    const seed = asked?.seed;
    if (seed === undefined || !Function.prototype.toString.call(math.random).includes('[native'))
      return;
    math.random = random.next;
    random.seed(seed);
  }

  /** Call before a file is loaded, with the globals that it will see. */
  enter(file: string, global: Pick<typeof globalThis, 'Date' | 'Math' | 'process'>): void {
    this.math = global.Math;
    Under.takeOver(global.Math, this.asked);
    this.reseed(file, '');
    // Loaded only now, since they bring many of Node's own modules with them.
    this.patches = (['delays', 'pauses', 'ports'] as const)
      .filter((name) => this.asked[name])
      .map((name) => module.require(`./${name}.cjs`) as typeof Delays);
    for (const patch of this.patches) patch.start(this.asked, global);
    if (this.asked.seed !== undefined) random.takeOverSystem();
    Module.syncBuiltinESMExports();
  }

  /** Each test gets numbers of its own, so that it draws the same whatever runs with it. */
  reseed(file: string, title: string, sample = 0): void {
    const { seed } = this.asked;
    if (seed === undefined) return;
    // Namesakes that drew the same would collide, as they never do by chance.
    const key = `${this.nameOf(file)}\0${title}`;
    if (sample === 0) this.starts.set(key, (this.starts.get(key) ?? 0) + 1);
    random.seed(seed + sample, key, this.starts.get(key));
  }

  /** Call as a test starts, with the number of its earlier runs. `own` is the environment that it sees. */
  begin(file: string, title: string, sample: number, own = env): void {
    const { seed, tz, endsMinute } = this.asked;
    this.reseed(file, title, sample);
    const pattern = patterns.of(this.asked, sample);
    patterns.follow(pattern);
    for (const patch of this.patches) patch.beginTest(pattern);
    if (endsMinute) clock()?.(pattern);
    if (sample > 0) return;
    if (seed !== undefined && this.math?.random !== random.next)
      this.lapse({ kind: 'seed', why: 'the project replaces `Math.random` itself', file, title });
    if (tz !== undefined && (own.TZ !== tz || env.TZ !== tz))
      this.lapse({ kind: 'tz', why: 'the project sets `TZ` itself', file, title });
  }

  /** A place among siblings, whichever of them run. An even seed reverses the odd one before it. */
  rank(file: string, title = ''): number {
    const { shuffle = 0 } = this.asked;
    const place = digestOf(Math.ceil(shuffle / 2), this.nameOf(file), title).readUInt32BE();
    return shuffle % 2 === 1 ? place : -place;
  }

  sorted<T>(items: T[], keyOf: (item: T) => [file: string, title?: string]): T[] {
    if (!this.shuffles) return items;
    return items
      .map((item) => ({ item, rank: this.rank(...keyOf(item)) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  /** For tests that the plug-in cannot reach. */
  giveUp(why: string): void {
    for (const kind of ['repeat', 'twice', 'seed', 'shuffle', 'delays', 'ports'] as const)
      this.lapse({ kind, why });
    if (this.asked.endsMinute) this.lapse({ kind: 'clock', why });
    if (this.asked.pauses) this.lapse({ kind: 'pauses', why });
  }

  /** A checkout's path differs from one machine to the next. */
  private nameOf(file: string): string {
    return relative(this.asked.root, resolve(this.asked.root, file)).replaceAll('\\', '/');
  }

  private lapse(lapse: Omit<Lapse, 'runner'>): void {
    this.channel.send({ event: 'lapse', ...lapse });
  }
}

export = Under;
