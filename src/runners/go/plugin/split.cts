import path = require('node:path');
import type Share = require('../../plugin/share.cjs');
import type { GoEvent, Package } from '../record.js';

const PACKAGE_END =
  /^\{(?:"Time":"[^"]*",)?"Action":"(?:pass|fail)","Package":"[^"]*","Elapsed".*/gm;
const CACHED = /"Output":"ok {2}\\t([^"\\]+)\\t\(cached\)/g;

/** The packages of the gate's shard. Those without tests are split too, since go builds and vets them. */
class Splitting {
  readonly own: Package[];
  private readonly cached = new Set<string | undefined>();

  constructor(
    private readonly share: Share,
    private readonly all: Package[],
  ) {
    share.announce(false);
    const testFiles = ({ files }: Package) =>
      files.flatMap(({ file, tests }) => (tests.length > 0 ? file : []));
    // One that go cannot find is an error in every shard.
    this.own = all.filter((one) => !one.folder || share.has(one.folder, testFiles(one)));
  }

  /** What stands for these packages on the command line. Undefined if the command's own words do. */
  argumentsFor(packages: Package[]): string[] | undefined {
    if (packages.length === this.all.length) return undefined;
    // Outside a module and GOPATH, a package has no import path.
    return packages.map(({ name, folder }) =>
      name.startsWith('_/') ? `./${path.relative('', folder)}` : name,
    );
  }

  /** Reads the times from go's events. A cached result tells nothing of them. */
  take(lines: string): void {
    for (const [, name] of lines.matchAll(CACHED)) this.cached.add(name);
    for (const [line] of lines.matchAll(PACKAGE_END)) {
      const { Package, Elapsed = 0 } = JSON.parse(line) as GoEvent;
      const folder = this.own.find(({ name }) => name === Package)?.folder;
      if (folder && !this.cached.has(Package)) this.share.spent(folder, Elapsed * 1000);
    }
  }
}

export = Splitting;
