// cargo starts this in place of each test binary, and of rustdoc: `wrapper JOB PROGRAM ARGS…`.
import fs = require('node:fs');
import path = require('node:path');
import Channel = require('../../plugin/channel.cjs');
import Share = require('../../plugin/share.cjs');
import Under = require('../../plugin/under.cjs');
import Wanted = require('../../plugin/wanted.cjs');
import type { Selection } from '../../protocol.js';
import type { Job, Result, Target } from '../job.js';
import delayThreads = require('./delays.cjs');
import Harness = require('./harness.cjs');
import Log = require('./log.cjs');
import patterns = require('../../plugin/pattern.cjs');
import relay = require('../../plugin/relay.cjs');
import Report = require('./report.cjs');
import targets = require('./targets.cjs');

/** Of a longer log, the middle is dropped. The list of tests then stands in for its lines. */
const MAX_LOG = 64 * 1024 * 1024;
const PASSED = { code: 0, signal: null };

const [folder = '', program = '', ...given] = process.argv.slice(2);
const job = JSON.parse(fs.readFileSync(path.join(folder, 'job.json'), 'utf8')) as Job;
const channel = new Channel(job.run);
const isRustdoc = program === 'rustdoc';
const preload = isRustdoc || !job.preload ? {} : { LD_PRELOAD: job.preload };
const env: NodeJS.ProcessEnv = { ...process.env, NODE_OPTIONS: job.nodeOptions, ...preload };
// cargo hands our runner on to rustdoc, which would then run merged doctests in one process.
const isOurs = (word = '') => isRustdoc && /^--(?:test-)?runtool(?:-arg)?$/.test(word);
const args = given.filter((word, index) => !isOurs(word) && !isOurs(given[index - 1]));

function leave(result: Result): void {
  channel.guard(() => {
    fs.writeFileSync(path.join(folder, 'results', String(process.pid)), JSON.stringify(result));
  });
}

/** Undefined if none of the target's tests is selected. */
function narrow(harness: Harness, target: Target, selection: Selection): Harness | undefined {
  const own = selection.tests.filter(
    ({ runner = 'cargo', suite }) => runner === 'cargo' && suite === target.suite,
  );
  const titles = new Set(own.map(({ title }) => title));
  const files = new Wanted({ ...selection, tests: [] }, 'cargo');
  if (target.hasOwnHarness)
    return titles.size > 0 || files.hasWhole(target.source) ? harness : undefined;
  if (titles.size === 0 && selection.files.length === 0) return undefined;
  const all = harness.list();
  const wanted = all.filter((name) => {
    const { title, file } = harness.identify(name);
    return titles.has(title) || files.hasWhole(file);
  });
  if (wanted.length === 0) return undefined;
  return harness.withArguments(harness.narrowed(wanted, all, selection.ordered));
}

async function run(target: Target) {
  const { suite } = target;
  const whole = new Harness(target, program, args, env);
  let harness = target.isLeft ? undefined : whole;
  try {
    const selection = Channel.selection(path.join(job.run, '..', '..'));
    if (harness && selection) harness = narrow(harness, target, selection);
  } catch {
    channel.send({ event: 'notice', message: `${suite} ran all its tests: it cannot list them.` });
  }
  leave({ suite, isWhole: !harness, hasFailed: false });
  if (!harness) return PASSED;

  const asked = channel.guard(() => Under.asked(path.join(job.run, '..', '..')));
  const { repeat = 1, delays } = asked ?? {};
  const checkDelays = delays && channel.guard(() => delayThreads(delays, env, folder, channel));
  // libtest cannot repeat a test, but its program starts quickly. rustdoc would build each time.
  const times = harness.isDoc ? 1 : repeat;
  const sample = (number: number) => {
    if (asked && delays) env.BINARY_GATE_PATTERN = String(patterns.of(asked, number));
    return runOnce(target, whole, harness, number > 0);
  };
  let { ended, isWhole } = await sample(0);
  for (let count = 1; count < times && isWhole; count++) {
    const next = await sample(count);
    [ended, isWhole] = [ended.code === 0 ? next.ended : ended, next.isWhole];
  }
  if (checkDelays) checkDelays();
  leave({ suite, isWhole, hasFailed: ended.code !== 0 });
  return ended;
}

/** `harness` is `whole`, or a narrowed one. */
async function runOnce(target: Target, whole: Harness, harness: Harness, isRepeat: boolean) {
  const chunks: Buffer[] = [];
  let size = 0;
  const hear = (bytes: Buffer) => {
    chunks.push(bytes);
    size += bytes.length;
    while (size > MAX_LOG) size -= chunks.splice(chunks.length >> 1, 1)[0]?.length ?? size;
    return bytes;
  };
  const report = new Report(job, target, whole, channel, isRepeat);
  if (target.hasOwnHarness) report.beginWhole();
  const line = harness === whole ? args : harness.commandLine(harness.args);
  const started = Share.now();
  const ended = await (channel.guard(() =>
    relay.heard(program, line, { env, descriptor: 1, folder, hear }),
  ) ?? relay.unheard(program, line, env));
  const ms = Share.now() - started;

  const isWhole = channel.guard(() => {
    Share.of(channel)?.spent(target.source, ms);
    const log = new Log(Buffer.concat(chunks).toString(), harness.isDoc);
    if (!target.hasOwnHarness) return report.tests(log, ended.code, harness);
    report.endWhole(log, ended.code, ms);
    return !ended.signal;
  });
  return { ended, isWhole: isWhole ?? false };
}

function start() {
  // cargo tells a build script where rustdoc is, and only a build script gets this variable.
  if (isRustdoc && (!args.includes('--test') || 'CARGO_CFG_TARGET_OS' in env))
    return relay.unheard(program, args, env);
  const target = channel.guard(() => {
    const found = targets.running(job, isRustdoc ? undefined : program);
    if (!found) throw new Error(`${path.basename(program)} runs no target of the workspace`);
    return found;
  });
  return target ? run(target) : relay.unheard(program, args, env);
}

void start().then(relay.exit);
