import fs = require('node:fs');
import path = require('node:path');
import append = require('./append.cjs');
import unmocked = require('./unmocked.cjs');

/** What the workers of a run tell their parent, and their runner would not pass on. */
class Remarks<Remark> {
  private readonly file: string;

  /** `run` is the run's file in `runs/`. */
  constructor(run: string) {
    this.file = unmocked(() => path.join(run, '..', '..', `remarks-${path.basename(run)}`));
  }

  add(remark: Remark): void {
    try {
      append(this.file, [remark]);
    } catch {
      // The parent misses it, and vouches for nothing.
    }
  }

  all(): Remark[] {
    return unmocked(() => {
      const lines = fs.existsSync(this.file) ? fs.readFileSync(this.file, 'utf8').split('\n') : [];
      return lines.filter(Boolean).map((line) => JSON.parse(line) as Remark);
    });
  }
}

export = Remarks;
