import Command = require('./command.cjs');
import Parents = require('./parents.cjs');
import testTitles = require('./titles.cjs');
import type { GoEvent } from '../record.js';

const { exactly } = testTitles;

const PROGRESS = /^\{(?:"Time":"[^"]*",)?"Action":"(?:run|pause|cont|pass|fail|skip)".*/gm;

/** The files that these name are to stay as the real run wrote them. */
const NO_PROFILES = Object.fromEntries(
  ['blockprofile', 'cpuprofile', 'memprofile', 'mutexprofile', 'o', 'trace'].map((flag) => [
    flag,
    undefined,
  ]),
);

/** The packages that failed in one `go test`, each with its failed tests. */
class Failures {
  private readonly packages = new Map<string, string[]>();
  private readonly parents = new Map<string, Parents>();

  constructor(private readonly args: string[]) {}

  take(lines: string): void {
    for (const [line] of lines.matchAll(PROGRESS)) {
      const { Action, Package = '', Test } = JSON.parse(line) as GoEvent;
      const parents = this.parents.get(Package) ?? new Parents();
      this.parents.set(Package, parents);
      if (Test !== undefined) parents.take(Action, Test);
      if (Action !== 'fail') continue;
      const titles = this.packages.get(Package) ?? [];
      this.packages.set(Package, titles);
      if (Test !== undefined) titles.push(Test);
    }
  }

  /** For each failed package, the same command without its failed tests. */
  withoutThem(spareProfile: string): string[][] {
    const command = new Command(this.args, process.env.GOFLAGS);
    return [...this.packages].map(([name, titles]) => {
      const parents = new Set(titles.flatMap((title) => this.parents.get(name)?.of(title) ?? []));
      const failed = titles
        .filter((title) => !parents.has(title))
        .map((title) => title.split('/').map(exactly).join('/'));
      const changes = {
        ...NO_PROFILES,
        ...(command.value('coverprofile') && { coverprofile: spareProfile }),
        count: '1',
        skip: [...new Set(failed), command.value('skip')].filter(Boolean).join('|'),
      };
      return command.with(changes, name === 'command-line-arguments' ? undefined : [name]);
    });
  }
}

export = Failures;
