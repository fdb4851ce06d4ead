interface Flag {
  name: string;
  value: string;
  /** As it was typed: one argument, or two. */
  words: string[];
}

const words = (text: string) => text.split(/\s+/).filter(Boolean);

const SWITCHES = new Set(
  words(`a artifacts asan benchmem buildvcs c cover failfast fullpath h help json linkshared
    modcacherw msan n race short trimpath v work x`),
);
const WITH_VALUE = new Set(
  words(`C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count
    covermode coverpkg coverprofile cpu cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags
    gcflags installsuffix ldflags list memprofile memprofilerate mod modfile mutexprofile
    mutexprofilefraction o outputdir overlay p parallel pgo pkgdir run shuffle skip tags timeout
    toolexec trace vet`),
);
/** The flags that decide which packages and files there are. */
const CHOOSE_FILES = new Set(words('asan compiler mod modfile msan overlay race tags'));
const FLAG = /^--?(?:test\.)?([^-=][^=]*)(?:=(.*))?$/s;

/** The arguments of `go test`, read as go reads them. */
class Command {
  readonly packages: string[] = [];
  /** `-C`, which go wants before any other flag. */
  private readonly folder: string[];
  private readonly flags: Flag[] = [];
  /** What is left for the test binary. */
  private readonly tail: string[];
  private readonly defaults: Flag[];

  constructor(args: string[], goFlags = '') {
    this.defaults = words(goFlags).map((word) => {
      const [, name = '', value = 'true'] = FLAG.exec(word) ?? [];
      return { name, value, words: [word] };
    });
    const rest = [...args];
    const takeFolder = () => {
      const [, name, value] = FLAG.exec(rest[0] ?? '') ?? [];
      return name === 'C' ? rest.splice(0, value === undefined ? 2 : 1) : [];
    };
    this.folder = takeFolder();
    rest.shift();
    this.folder.push(...takeFolder());

    let takesPackages = true;
    for (let word = rest[0]; word !== undefined && word !== '--'; word = rest[0]) {
      const [, name, value] = FLAG.exec(word) ?? [];
      if (name === 'args' || (name === undefined && !takesPackages)) break;
      if (name === undefined) {
        this.packages.push(...rest.splice(0, 1));
        continue;
      }
      // A flag that go does not know is the tests' own, and so is a bare word after it.
      const known = SWITCHES.has(name) || WITH_VALUE.has(name);
      const takesNext = known ? WITH_VALUE.has(name) : !rest[1]?.startsWith('-');
      const typed = rest.splice(0, value === undefined && takesNext ? 2 : 1);
      this.flags.push({ name, value: value ?? typed[1] ?? 'true', words: typed });
      takesPackages &&= known && this.packages.length === 0;
    }
    this.tail = rest;
  }

  value(name: string): string | undefined {
    return [...this.defaults, ...this.flags].findLast((flag) => flag.name === name)?.value;
  }

  isOn(name: string): boolean {
    return !/^(?:|0|f|false)$/i.test(this.value(name) ?? '');
  }

  /** The same command with other values for some flags. An undefined value takes a flag away. */
  with(changes: Record<string, string | undefined>, packages = this.packages): string[] {
    const added = Object.entries(changes).flatMap(([name, value]) =>
      value === undefined ? [] : `-${name}=${value}`,
    );
    const kept = this.flags.filter(({ name }) => !Object.hasOwn(changes, name));
    return [
      'test',
      ...this.folder,
      ...packages,
      ...added,
      ...kept.flatMap(({ words }) => words),
      ...this.tail,
    ];
  }

  /** The flags alone, and where `-C` has go run. */
  withoutPackages(): { args: string[]; folder: string } {
    const folder = this.folder.at(-1)?.replace(/^--?C=/, '') ?? '';
    return { args: [...this.flags.flatMap(({ words }) => words), ...this.tail], folder };
  }

  /** The `go list` for the same packages and files. */
  list(): string[] {
    const flags = this.flags.filter(({ name }) => CHOOSE_FILES.has(name));
    const format =
      '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';
    const output = ['-e', '-find', '-json=false', `-f=${format}`];
    return [
      'list',
      ...this.folder,
      ...output,
      ...flags.flatMap(({ words }) => words),
      ...this.packages,
    ];
  }
}

export = Command;
