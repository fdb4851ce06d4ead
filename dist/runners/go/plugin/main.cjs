"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Stands in for `go test`. Go has no plug-ins, and names its passing tests only under `-json`, so
// this adds that flag, keeps the events for the gate, and prints the log that was asked for.
const fs = require("node:fs");
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const Share = require("../../plugin/share.cjs");
const StandIn = require("../../plugin/stand-in.cjs");
const Under = require("../../plugin/under.cjs");
const Command = require("./command.cjs");
const flagsFor = require("./conditions.cjs");
const Failures = require("./failures.cjs");
const narrow = require("./narrow.cjs");
const readPackages = require("./packages.cjs");
const PlainLog = require("./plain-log.cjs");
const Splitting = require("./split.cjs");
const args = process.argv.slice(2);
const go = new StandIn('go');
const command = new Command(args, process.env.GOFLAGS);
const wantsJson = command.isOn('json');
/** gotestsum retries a test by a new `go test`, which belongs to the run that it started before. */
const lastRun = path.join(go.directory, 'go', `started-by-${String(process.ppid)}`);
const isRetry = args[1] === '-json' && args[2]?.startsWith('-test.run=^') && fs.existsSync(lastRun);
class Run {
    channel = isRetry
        ? new Channel(fs.readFileSync(lastRun, 'utf8'))
        : Channel.open(go.directory, 'go', undefined);
    folder = path.join(go.directory, 'go', 'runs', path.basename(this.channel.file));
    listing;
    splitting;
    lostWrite = false;
    failures = [];
    constructor() {
        this.channel.guard(() => {
            fs.mkdirSync(this.folder, { recursive: true });
            fs.rmSync(path.join(this.folder, 'ending'), { force: true });
            fs.writeFileSync(lastRun, this.channel.file);
        });
    }
    keep(name, text) {
        try {
            fs.appendFileSync(path.join(this.folder, name), text);
        }
        catch {
            this.lostWrite = true;
        }
    }
    packages() {
        return (this.listing ??= go.ask(command.list()).then((listing) => {
            if (listing === undefined)
                return undefined;
            const packages = this.channel.guard(() => readPackages(listing));
            if (packages)
                this.keep('packages', JSON.stringify(packages));
            return packages;
        }));
    }
    notice(message) {
        this.channel.send({ event: 'notice', message });
    }
    /** One command for each package with selected tests. */
    async narrowed(selection, flags, isAsked) {
        const changes = {
            ...flags,
            failfast: 'false',
            // Each new build would vet the whole library. A whole file may be selected because it did not pass that.
            ...(isAsked && selection.files.length === 0 && { vet: 'off' }),
            // Coverage stays on, since the packages are built for it already.
            ...(command.value('coverprofile') && { coverprofile: path.join(this.folder, 'coverage') }),
            ...(selection.ordered && { parallel: '1' }),
        };
        if (selection.ordered && command.value('shuffle') === 'on') {
            this.notice('`go test -shuffle=on` cannot repeat an order. Give it a number as its seed.');
        }
        try {
            const packages = await this.packages();
            if (!packages)
                throw new Error('`go list` failed');
            const own = this.splitting?.own ?? packages;
            return [...narrow(selection, own, command.value('run'))].map(([name, run]) => command.with({ ...changes, run }, packages.length > 1 ? [name] : undefined));
        }
        catch (error) {
            this.notice(`\`go test\` ran all its tests: ${error.message}.`);
            return [command.with(changes)];
        }
    }
    async split() {
        const share = this.channel.guard(() => Share.of(this.channel));
        const packages = share && (await this.packages());
        if (share && packages?.length)
            this.splitting = new Splitting(share, packages);
    }
    /** The command for all packages, or for those of the shard. */
    async whole(flags) {
        const { splitting } = this;
        if (!splitting)
            return [command.with(flags)];
        if (splitting.own.length > 0)
            return [command.with(flags, splitting.argumentsFor(splitting.own))];
        // What follows in the command may read the profile. `true` runs in place of `TestMain`.
        const one = (await this.packages())?.slice(0, 1);
        if (!one || !command.value('coverprofile'))
            return [];
        return [command.with({ ...flags, exec: 'true' }, splitting.argumentsFor(one))];
    }
    async flagsUnder(asked) {
        const { folder, channel } = this;
        // Now, so that `go list` does not keep the tree busy while a test waits.
        const packages = isRetry ? undefined : await this.packages();
        const said = await go.ask(['env', '-json', 'GOROOT', 'GOMODCACHE', 'CC']);
        return channel.guard(() => {
            const settings = JSON.parse(said ?? '{}');
            return flagsFor(asked, { command, env: go.env, packages, settings, folder, channel });
        });
    }
    end(code, cutShort) {
        this.channel.guard(() => {
            fs.rmSync(path.join(this.folder, 'ending'), { force: true });
        });
        const isIdle = this.splitting?.own.length === 0;
        this.keep('ending', JSON.stringify({ at: Date.now(), code, cutShort, isIdle }));
    }
    /** A `TestMain` that fails for a reason of its own exits 1, just as it does for a failed test. */
    async passesOtherwise() {
        const spareProfile = path.join(this.folder, 'coverage');
        const unheard = () => undefined;
        for (const next of this.failures.flatMap((failures) => failures.withoutThem(spareProfile))) {
            if (go.interrupted)
                return false;
            const { code } = await go.run(next, { stdout: unheard, stderr: unheard });
            if (code === 0)
                continue;
            this.notice(`\`go ${next.join(' ')}\` fails even without the quarantined tests.`);
            return false;
        }
        return true;
    }
    /** The code to exit with. gotestsum's `--rerun-fails` keeps ours only if stderr has a line. */
    async settle(code) {
        const answer = this.channel.ask('go', code, code === 1);
        if (code === 0 && answer !== 0)
            go.write(2, 'Binary Gate ends this run after its tests.\n');
        if (code === 0 || answer !== 0 || (await this.passesOtherwise()))
            return answer;
        go.write(2, 'Binary Gate: a package fails even without its quarantined tests.\n');
        this.end(code, true);
        return code;
    }
    async start() {
        const selection = isRetry
            ? undefined
            : this.channel.guard(() => Channel.selection(go.directory));
        const wholeFiles = !command.value('run') && !command.value('skip');
        const { args: own, folder } = command.withoutPackages();
        if (!isRetry)
            this.channel.send({ event: 'scope', wholeFiles });
        if (!isRetry)
            this.channel.tellCommand(own, undefined, path.resolve(folder));
        if (!isRetry)
            await this.split();
        // A cached pass is no evidence in a rerun.
        const asked = this.channel.guard(() => Under.asked(go.directory));
        const repeats = (selection ?? asked) !== undefined || Number(process.env.BINARY_GATE_ATTEMPT) > 1;
        const flags = {
            ...(!wantsJson && { json: 'true', v: undefined }),
            ...(repeats && { count: command.value('count') ?? '1' }),
            ...(asked && (await this.flagsUnder(asked))),
        };
        const commands = await (selection
            ? this.narrowed(selection, flags, asked !== undefined)
            : this.whole(flags));
        const mode = { verbose: command.isOn('v'), namesPackages: command.packages.length > 0 };
        const log = wantsJson ? undefined : new PlainLog(mode, go.write.bind(go));
        const stdout = (lines) => {
            this.keep('events', lines);
            this.channel.guard(() => this.failures.at(-1)?.take(lines));
            this.channel.guard(() => this.splitting?.take(lines));
            // Not before now, or `go list` would do the downloads, and the log would lack them.
            if (!isRetry)
                void this.packages();
            if (log)
                log.take(lines);
            else
                go.write(1, lines);
        };
        let worst = { code: 0, signal: null };
        for (const next of commands) {
            this.failures.push(new Failures(next));
            const ended = go.interrupted ? { code: 1, signal: null } : await go.run(next, { stdout });
            if (ended.code > worst.code)
                worst = ended;
        }
        log?.end(worst.code === 1);
        await this.listing;
        const failedFast = !selection && worst.code !== 0 && command.isOn('failfast');
        this.end(worst.code, failedFast || go.interrupted || this.lostWrite);
        if (worst.signal || go.interrupted)
            return go.exit(worst);
        return go.exit({ code: await this.settle(worst.code), signal: null });
    }
}
/** Benchmarks and fuzzing are no run of the suite, and the others run nothing. */
const isOtherMode = ['c', 'n', 'h', 'help'].some((flag) => command.isOn(flag)) ||
    ['list', 'bench', 'fuzz'].some((flag) => command.value(flag));
void (isOtherMode ? go.run(args).then(go.exit.bind(go)) : new Run().start());
