import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import {
  copy,
  makeParent,
  move,
  namesIn,
  occupant,
  preserve,
  remove,
  setTime,
  standing,
  statsOf,
} from '../files.js';
import { onceUnlocked } from '../locks.js';
import { raw } from '../names.js';
import type { Version } from './copies.js';
import { FileTimes } from './file-times.js';

export interface Edit {
  /** The folder that takes whatever is displaced, under its own path. */
  keep: string;
  /** A file that we can make again need not be kept. */
  onlyNew?: boolean;
  stop?: AbortSignal;
}

/** A file on its way into place, which only a kill leaves behind. */
export const isDraft = (file: string) => /(?:^|\/)\.binary-gate-\d+\.tmp$/.test(file);

/** Where to keep `file`. What was kept before is never written over, and no kept link followed. */
function freePlace(keep: string, file: string): string {
  const name = path.isAbsolute(file) ? `outside/${file.replaceAll(/[\\:]+/g, '/')}` : file;
  for (let folder = keep, count = 2; ; folder = `${keep}-${count++}`) {
    if (occupant(folder, name)) continue;
    const place = path.join(folder, name);
    makeParent(place);
    return place;
  }
}

/** Where the case of letters does not count, a twin that still holds something is this folder. */
function makeFolder(target: string): void {
  const [parent, name] = [path.dirname(target), path.basename(target).toLowerCase()];
  const twin = statsOf(target) && namesIn(parent).find((one) => one.toLowerCase() === name);
  if (twin) fs.renameSync(raw(path.join(parent, twin)), raw(target));
  else fs.mkdirSync(raw(target));
}

/** The two edits that we make to a user's files. Neither destroys anything, wherever it stops. */
export class WorkTree {
  private readonly times = new FileTimes();

  constructor(readonly root: string) {}

  path(file: string): string {
    return path.resolve(this.root, file);
  }

  /** Makes an edit in a folder that may be read-only, as those of Go's module cache are. */
  async unlocked(file: string, edit: () => Promise<void>): Promise<void> {
    const parent = path.dirname(this.path(file));
    const isLocked = ({ mode, uid }: Stats) =>
      !(mode & fs.constants.S_IWUSR) && uid === process.getuid?.();
    const folder = statsOf(parent);
    if (!folder || !isLocked(folder) || !standing(this.root, path.posix.dirname(file)))
      return edit();
    fs.chmodSync(raw(parent), folder.mode | fs.constants.S_IWUSR);
    await edit().finally(() => {
      fs.chmodSync(raw(parent), folder.mode);
    });
  }

  /** Takes `present` away. A folder goes only if it is empty, or if `whole`. */
  async clear(file: string, present: Version, edit: Edit, whole: boolean): Promise<void> {
    const target = this.path(file);
    const isFolder = present.stats.isDirectory();
    if (isFolder && namesIn(target).length === 0) {
      // The shell that started us would be left in a folder that no longer exists.
      if (target !== process.cwd()) await onceUnlocked(fs.rmdirSync, [raw(target)], edit.stop);
    } else if (isFolder && !whole) {
      return;
    } else if (this.retire(file, present, edit)) {
      await onceUnlocked(fs.unlinkSync, [raw(target)], edit.stop);
    } else {
      const place = freePlace(edit.keep, file);
      await move(target, place, edit.stop);
      present.copy ??= place;
    }
  }

  /** Puts a version in place in one step: the file is never missing, and never half written. */
  async put(file: string, version: Version, present: Version | undefined, edit: Edit) {
    const target = this.path(file);
    const { stop } = edit;
    const inTheWay = path.isAbsolute(file) ? undefined : occupant(this.root, file);
    if (inTheWay && inTheWay.relative !== file) {
      await move(this.path(inTheWay.relative), freePlace(edit.keep, inTheWay.relative), stop);
    }
    if (!present) makeParent(target);
    const { stats } = version;
    const isFolder = present?.stats.isDirectory();
    if (stats.isDirectory() && (isFolder || !version.copy)) {
      if (present && !isFolder) await this.clear(file, present, edit, true);
      if (!isFolder) makeFolder(target);
      fs.chmodSync(raw(target), stats.mode);
      return;
    }

    // Beside the file, because a rename is one step only within a file system.
    const draft = path.join(path.dirname(target), `.binary-gate-${process.pid}.tmp`);
    const parked = version.parked && statsOf(version.parked) ? version.parked : undefined;
    const from =
      parked && statsOf(parked)?.dev === statsOf(path.dirname(target))?.dev ? parked : draft;
    try {
      const source = parked ?? version.copy;
      if (source === undefined) throw new Error('no copy of it could be kept');
      if (from === draft) await copy(source, draft, stop);
      if (from === draft && stats.isFile()) fs.chmodSync(raw(draft), stats.mode);
      if (present && (isFolder || stats.isDirectory())) await this.clear(file, present, edit, true);
      else if (present && !this.retire(file, present, edit)) {
        const place = freePlace(edit.keep, file);
        await preserve(target, place, stop);
        present.copy ??= place;
      }
      const { size } = fs.lstatSync(raw(from));
      if (version.isSource) setTime(from, this.times.next(file, size, version));
      await onceUnlocked(fs.renameSync, [raw(from), raw(target)], stop);
    } catch (error) {
      await remove(draft);
      throw error;
    }
  }

  /** Notes a version that is about to go, and says whether it can go without being kept. */
  private retire(file: string, version: Version, { onlyNew }: Edit): boolean {
    const stats = fs.lstatSync(raw(this.path(file)));
    if (version.isSource) this.times.retire(file, stats, version);
    const hasCopy = version.inIndex === true || (version.parked ?? version.copy) !== undefined;
    return onlyNew === true && hasCopy && !stats.isDirectory();
  }
}
