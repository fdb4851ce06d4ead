import crypto = require('node:crypto');
import fs = require('node:fs');
import path = require('node:path');
import Channel = require('./channel.cjs');
import unmocked = require('./unmocked.cjs');
import type { Lapse } from '../../gate/conditions.js';
import type { Asked } from '../protocol.js';

// Bound now, since a test may replace them.
const { createHash } = crypto;
// eslint-disable-next-line @typescript-eslint/unbound-method
const { relative, resolve } = path;
const { imul } = Math;
const { env } = process;

const digestOf = (...parts: unknown[]) => createHash('sha256').update(parts.join('\0')).digest();

let state = 0;

/** mulberry32. */
function next(): number {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

/** What the plug-ins on Node share of putting tests under conditions. See `Asked`. */
class Under {
  readonly twice: boolean;
  readonly shuffles: boolean;
  private readonly starts = new Map<string, number>();
  private math: Math | undefined;

  private constructor(
    private readonly asked: Asked,
    private readonly channel: Channel,
  ) {
    this.twice = asked.twice === true;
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
    math.random = next;
    state = digestOf(seed).readInt32BE();
  }

  /** Call before a file is loaded, with the `Math` that it will see. */
  enter(file: string, math: Math): void {
    this.math = math;
    Under.takeOver(math, this.asked);
    this.reseed(file, '');
  }

  /** Each test gets numbers of its own, so that it draws the same whatever runs with it. */
  reseed(file: string, title: string): void {
    const { seed } = this.asked;
    if (seed === undefined) return;
    // Namesakes and repeats that drew the same would collide, as they never do by chance.
    const key = `${this.nameOf(file)}\0${title}`;
    this.starts.set(key, (this.starts.get(key) ?? 0) + 1);
    state = digestOf(seed, key, this.starts.get(key)).readInt32BE();
  }

  /** Call as a test starts. `own` is the environment that it sees. */
  begin(file: string, title: string, own = env): void {
    const { seed, tz } = this.asked;
    this.reseed(file, title);
    if (seed !== undefined && this.math?.random !== next)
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
    for (const kind of ['twice', 'seed', 'shuffle'] as const) this.lapse({ kind, why });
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
