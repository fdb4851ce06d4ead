// Watches somebody else's working tree, and writes nothing to it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isSource } from '../gate/test-files.js';
import type { Checkpoint, Difference } from './checkpoint/checkpoint.js';
import type { Start } from './checkpoint/start.js';
import { isTooMuch } from './checkpoint/uncommitted.js';
import { stampOf, statsOf } from './files.js';
import { raw } from './names.js';
import { isByProduct, isReport } from './outputs.js';

/** What has happened to the files since the last look. */
export interface Seen {
  differences: Difference[];
  /** Whether git would show a file. */
  isShown: (file: string) => boolean;
  /** The files of the work whose content is not what it was. */
  changed: string[];
  /** Those of the work that were written, and that a command may well write itself. */
  data: string[];
}

const SETTINGS = /(?:^|\/)\.env(?:\.[^/]*)?$/;
const MISSING = /ENOENT|no such file|not ?found|cannot find|does not exist/i;
const LARGEST_READ = 16 * 2 ** 20;

/** Of the modes, git keeps only whether a file is a program. */
const isOtherMode = ({ before, after }: Difference) =>
  before && after && (before.stats.mode ^ after.stats.mode) & 0o100;

export class Edits {
  private last: Checkpoint;
  /** Git's id of the content of each file that was not as in HEAD at the last look. */
  private readonly ids = new Map<string, string>();
  private committed: Promise<Map<string, string>> | undefined;
  private readonly head: string;
  /** The files of submodules, which no checkpoint looks into, with their stamps. */
  private readonly inner = new Map<string, string>();

  private constructor(private readonly start: Start) {
    const { checkpoint, git, work = [], root } = start;
    [this.last, this.head] = [new Map(checkpoint), git?.head ?? ''];
    const all = [...checkpoint.keys()];
    const files = [
      ...(git ? work : all.filter(isSource)),
      ...all.filter((one) => SETTINGS.test(one)),
    ];
    const isRead = !isTooMuch(root, files);
    for (const file of files) this.ids.set(file, isRead ? this.idOf(file) : 'unread');
  }

  /** Call before the first attempt. */
  static async watch(start: Start): Promise<Edits> {
    const edits = new Edits(start);
    const { git, tracked } = start;
    const args = ['ls-files', '-z', '--recurse-submodules'];
    const all = tracked.has('.gitmodules') && (await git?.repository.list(args).catch(() => []));
    for (const file of all || []) if (!tracked.has(file)) edits.inner.set(file, edits.stamp(file));
    return edits;
  }

  /** `log` is that of the run since the last look, which may have missed a file that is there now. */
  async look(log = ''): Promise<Seen> {
    const { checkpoints, checkpoint, status, tracked, git } = this.start;
    const now = await checkpoints.look();
    const differences = checkpoints.differences(this.last, now);
    this.last = now;
    const files = differences
      .filter(({ before, after }) => [before, after].some((one) => one && !one.stats.isDirectory()))
      .map(({ file }) => file);
    const ignored = await this.ignored(files.filter((file) => !tracked.has(file)));
    const isShown = (file: string) => git !== undefined && !ignored.has(file);
    const complaints = log.split('\n').filter((line) => MISSING.test(line));
    const wasMissed = (file: string) =>
      complaints.some((line) => line.includes(path.posix.basename(file)));
    const isWork = (file: string) =>
      tracked.has(file) ||
      (this.ids.has(file)
        ? !isReport(file, false) && !/\.(?:log|out|pyc)$/.test(file)
        : isShown(file) && (isSource(file) || wasMissed(file)));

    const otherModes = new Set(differences.filter(isOtherMode).map(({ file }) => file));

    const [changed, data]: [string[], string[]] = [[], []];
    for (const file of files.filter(isWork)) {
      const [before, id] = [this.ids.get(file) ?? (await this.inHead(file)), this.idOf(file)];
      this.ids.set(file, id);
      // An edit that is written again as it was may have been away, as with `git stash`.
      const isBack = id === before && status.uncommitted.has(file);
      if (id !== before || isBack || otherModes.has(file)) changed.push(file);
      const isMade = !checkpoint.has(file) || (!tracked.has(file) && isByProduct(file));
      if (!isSource(file) || isMade || isBack) data.push(file);
    }
    for (const [file, stamp] of this.inner) {
      if (this.stamp(file) === stamp) continue;
      changed.push(file);
      if (!isSource(file)) data.push(file);
      this.inner.set(file, this.stamp(file));
    }
    return { differences, isShown, changed, data };
  }

  private stamp(file: string): string {
    return stampOf(statsOf(path.join(this.start.root, file)));
  }

  /** Empty if there is no such file. */
  private idOf(file: string): string {
    const target = raw(path.join(this.start.root, file));
    try {
      const stats = fs.lstatSync(target);
      const isLink = stats.isSymbolicLink();
      if (!isLink && (!stats.isFile() || stats.size > LARGEST_READ)) return stampOf(stats);
      const bytes = isLink ? fs.readlinkSync(target, 'buffer') : fs.readFileSync(target);
      const hash = createHash(this.head.length > 40 ? 'sha256' : 'sha1');
      return hash
        .update(`blob ${String(bytes.length)}\0`)
        .update(bytes)
        .digest('hex');
    } catch {
      return '';
    }
  }

  private async inHead(file: string): Promise<string> {
    const { git, tracked } = this.start;
    if (!git || !tracked.has(file)) return '';
    this.committed ??= git.repository
      .list(['ls-tree', '-rz', this.head])
      .catch(() => [])
      .then((entries) => {
        const parts = entries.map((entry) => /(\w+)\t(.*)/s.exec(entry) ?? []);
        return new Map(parts.map(([, id = '', name = '']) => [name, id]));
      });
    return (await this.committed).get(file) ?? '';
  }

  private async ignored(input: string[]): Promise<Set<string>> {
    const args = ['check-ignore', '-z', '--no-index', '--stdin'];
    // Git fails if there are none.
    const found =
      input.length > 0 && (await this.start.git?.repository.list(args, { input }).catch(() => []));
    return new Set(found || []);
  }
}
