"use strict";
const GLOBAL_WITH_VALUE = /^(?:-P|--(?:profile|color|manifest-path|(?:user-|tool-)?config-file))$/;
const RUNS_NO_SUITE = /^(?:-h|--(?:help|no-run|debugger|tracer))(?:=|$)/;
const FAIL_FAST = /^--(?:(?:no-)?fail-fast|n?ff)$/;
/** Takes an option out of `args`, in each of its spellings, and gives its values. */
function take(args, ...names) {
    const values = [];
    for (let index = 0; index < args.length;) {
        const word = args[index] ?? '';
        const name = names.find((n) => word === n || word.startsWith(n.length === 2 ? n : `${n}=`));
        if (name === undefined)
            index++;
        else if (word === name)
            values.push(args.splice(index, 2)[1] ?? '');
        else
            values.push(args.splice(index, 1).join().slice(name.length).replace(/^=/, ''));
    }
    return values;
}
const exactly = (name) => `=${name.replaceAll(/[\\),]/g, '\\$&')}`;
/** The arguments that cargo gives to cargo-nextest. */
class Command {
    options;
    /** From `--` on. */
    tail;
    constructor(args) {
        const end = args.includes('--') ? args.indexOf('--') : args.length;
        this.options = args.slice(0, end);
        this.tail = args.slice(end);
    }
    get runsTests() {
        const { options } = this;
        const [, subcommand = ''] = options.filter((word, index) => !word.startsWith('-') && !GLOBAL_WITH_VALUE.test(options[index - 1] ?? ''));
        return ['run', 'r'].includes(subcommand) && !options.some((word) => RUNS_NO_SUITE.test(word));
    }
    /** What follows `nextest run`. */
    get own() {
        const run = this.options.findIndex((word) => word === 'run' || word === 'r');
        return [...this.options.toSpliced(run, 1).slice(1), ...this.tail];
    }
    value(...names) {
        return take([...this.options], ...names).at(-1);
    }
    with(added) {
        return [...this.options, ...added, ...this.tail];
    }
    /** The same command for these tests alone. Without `byBinary`, their namesakes run too. */
    narrowed(tests, ordered, byBinary) {
        const options = this.options.filter((word) => !FAIL_FAST.test(word));
        take(options, '--max-fail', '--no-tests');
        options.push('--no-fail-fast', '--no-tests=pass');
        if (ordered) {
            take(options, '-j', '--test-threads', '--jobs');
            options.push('--test-threads=1');
        }
        // Only a shard by hash holds the same tests once the others are filtered out.
        const shards = take(options, '--partition').filter((shard) => shard.startsWith('hash:'));
        options.push(...shards.map((shard) => `--partition=${shard}`));
        // nextest runs what any one filterset matches, so the user's own must be part of each.
        const own = take(options, '-E', '--filterset', '--filter-expr').map((set) => `(${set})`);
        for (const { suite, title } of tests) {
            const parts = [`test(${exactly(title)})`];
            if (byBinary)
                parts.push(`binary_id(${exactly(suite)})`);
            if (own.length > 0)
                parts.push(`(${own.join(' | ')})`);
            options.push('-E', parts.join(' & '));
        }
        return new Command([...options, ...this.tail]);
    }
}
module.exports = Command;
