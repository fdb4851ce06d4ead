"use strict";
const PackageLog = require("./package-log.cjs");
function parse(line) {
    try {
        return line.startsWith('{') ? JSON.parse(line) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Prints what `go test` would have, from what `go test -json` does. */
class PlainLog {
    mode;
    write;
    /** Go starts packages in the order in which it prints them, one whole package at a time. */
    queue = new Map();
    sawPackage = false;
    constructor(mode, write) {
        this.mode = mode;
        this.write = write;
    }
    /** With packages named and no `-v`, go prints only the last line of a package that passes. */
    get hidesPasses() {
        return this.mode.namesPackages && !this.mode.verbose;
    }
    take(lines) {
        for (const line of lines.split(/(?<=\n)/)) {
            const event = parse(line);
            if (event?.Package === undefined) {
                this.flush();
                this.write(event ? 2 : 1, event ? (event.Output ?? '') : line);
            }
            else {
                this.takeEvent(event.Package, event);
            }
        }
        this.flush();
    }
    end(failed) {
        for (const { text } of this.queue.values())
            this.write(1, text);
        if (failed && this.sawPackage && this.mode.namesPackages)
            this.write(1, 'FAIL\n');
    }
    takeEvent(name, { Action, Test, Output }) {
        this.sawPackage = true;
        const waiting = this.queue.get(name) ?? {
            log: new PackageLog(this.mode.verbose),
            text: '',
            ended: false,
        };
        this.queue.set(name, waiting);
        if (Test !== undefined)
            waiting.log.parents.take(Action, Test);
        if (Output !== undefined)
            waiting.text += waiting.log.take(Output, Test);
        if (Test !== undefined || !['pass', 'fail', 'skip'].includes(Action))
            return;
        waiting.ended = true;
        if (Action === 'pass' && this.hidesPasses) {
            waiting.text = waiting.text.slice(waiting.text.lastIndexOf('\n', waiting.text.length - 2) + 1);
        }
    }
    flush() {
        for (const [name, waiting] of this.queue) {
            if (this.hidesPasses && !waiting.ended)
                return;
            this.write(1, waiting.text);
            waiting.text = '';
            if (!waiting.ended)
                return;
            this.queue.delete(name);
        }
    }
}
module.exports = PlainLog;
