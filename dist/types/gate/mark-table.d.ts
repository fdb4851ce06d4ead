export declare const SEPARATOR = " \u203A ";
/** A string of its own. A slice keeps alive the whole chunk of the file that it was cut from. */
export declare function detached(text: string): string;
/**
 * Marks by test name, for a million tests. Reports list a suite's tests together, so when the next
 * suite begins, the last is packed into one string, which the garbage collector need not walk.
 */
export declare class MarkTable<Mark extends string = string> {
    private readonly suites;
    private readonly counts;
    /** The suite being written. One that is written a second time is never packed again. */
    private open;
    /** `prefix` is the name's first part with its separator, or nothing. False if it is taken. */
    add(prefix: string, rest: string, mark: Mark): boolean;
    set(name: string, mark: Mark): void;
    delete(name: string): void;
    get(name: string): Mark | undefined;
    has(name: string): boolean;
    [Symbol.iterator](): Iterator<[string, Mark]>;
    keys(): Iterable<string>;
    /** How many tests have each mark. */
    tally(): [string, number][];
    private count;
    private write;
}
