"use strict";
const childProcess = require("node:child_process");
const path = require("node:path");
const targets = require("./targets.cjs");
const WITH_VALUE = /^(?:-Z|--(?:skip|test-threads|logfile|color|format|shuffle-seed))$/;
const DOCTEST = /^(.+?) - (.*?) ?\(line (\d+)\)/;
/** Each is one argument, and Linux limits them all together. */
const MAX_SELECTED = 4000;
/** Less these options and their values. The empty name stands for the filters. */
function without(args, ...names) {
    return args.filter((word, index) => {
        const before = args[index - 1] ?? '';
        const option = WITH_VALUE.test(before) ? before : (/^-[^=]*/.exec(word)?.[0] ?? '');
        return !names.includes(option);
    });
}
/** A program that takes libtest's arguments: a test binary, or rustdoc, which passes them on. */
class Harness {
    target;
    program;
    env;
    isDoc;
    /** Those for libtest. */
    args;
    leading;
    constructor(target, program, args, env) {
        this.target = target;
        this.program = program;
        this.env = env;
        this.isDoc = target.kind === 'doc';
        const isPassedOn = (index) => args[index - 1] === '--test-args';
        this.args = this.isDoc ? args.filter((_, index) => isPassedOn(index)) : args;
        this.leading = this.isDoc
            ? args.filter((word, index) => word !== '--test-args' && !isPassedOn(index))
            : [];
    }
    /** The arguments that do not say which tests to run. */
    get flags() {
        return without(this.args, '', '--skip', '--exact', '--quiet', '--logfile');
    }
    commandLine(args) {
        return [...this.leading, ...(this.isDoc ? args.flatMap((arg) => ['--test-args', arg]) : args)];
    }
    /** A doctest's title has no line, or every edit above it would make it another test. */
    identify(name) {
        const [, file, item, line] = (this.isDoc ? DOCTEST.exec(name) : null) ?? [];
        if (file === undefined)
            return { title: name, file: targets.fileOf(this.target, name) };
        return {
            title: item ? `${file} - ${item}` : file,
            file: path.resolve(file),
            line: Number(line),
        };
    }
    /** The names of the tests that the command's filters let through. */
    list(...more) {
        const args = [...without(this.args, '--logfile', ...more), ...more, '--list'];
        const listing = childProcess.execFileSync(this.program, this.commandLine(args), {
            env: this.env,
            encoding: 'utf8',
            maxBuffer: Infinity,
            stdio: ['ignore', 'pipe', 'ignore'],
        });
        return [...listing.matchAll(/^(.+): (?:test|bench(?:mark)?)$/gm)].map(([, name = '']) => name);
    }
    /** The arguments for `wanted`, which are some of `all`. */
    narrowed(wanted, all, ordered) {
        const args = ordered
            ? [...without(this.args, '--test-threads'), '--test-threads=1']
            : this.args;
        if (wanted.length === all.length || wanted.length > MAX_SELECTED)
            return args;
        if (!this.isDoc)
            return [...without(args, '', '--skip', '--exact'), '--exact', ...wanted];
        // rustdoc splits its arguments at spaces, so the others are skipped by a word that only they have.
        const kept = wanted.join('\n');
        const words = all.flatMap((name) => name.split(' ').find((word) => !kept.includes(word)) ?? []);
        return [...args, ...[...new Set(words)].slice(0, MAX_SELECTED).map((word) => `--skip=${word}`)];
    }
    /** Of a run that got to its end. Where its lines are dots or cannot be trusted, the list tells. */
    outcomesIn(log) {
        const has = (...flags) => this.args.some((arg) => flags.includes(arg));
        if (log.planned === 0)
            return [];
        if (log.isPlain && log.agreesWith(log.claimed))
            return log.claimed;
        const mayIgnore = log.closing?.skipped && !has('--ignored', '--include-ignored');
        const ignored = new Set(mayIgnore ? this.list('--ignored') : []);
        const failed = new Set(log.closing?.failures);
        const outcomes = this.list().map((name) => [
            name,
            failed.has(name) ? 'failed' : ignored.has(name) ? 'skipped' : 'passed',
        ]);
        if (log.agreesWith(outcomes))
            return outcomes;
        throw new Error(`the log of ${this.target.suite} does not agree with its list of tests`);
    }
    withArguments(args) {
        return new Harness(this.target, this.program, this.commandLine(args), this.env);
    }
}
module.exports = Harness;
