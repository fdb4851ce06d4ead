"use strict";
/** Tells parents from rows whose names hold slashes, by the rule of reports/go-parents.ts. */
class Parents {
    running = new Set();
    found = new Map();
    take(action, title) {
        if (action === 'run') {
            const named = [...title.matchAll(/\//g)].map(({ index }) => title.slice(0, index));
            const real = named.filter((name, depth) => depth === 0 || this.running.has(name));
            this.found.set(title, real.reverse());
        }
        if (action === 'run' || action === 'cont')
            this.running.add(title);
        else if (['pause', 'pass', 'fail', 'skip'].includes(action))
            this.running.delete(title);
    }
    /** Innermost first. */
    of(title) {
        return this.found.get(title) ?? [];
    }
}
module.exports = Parents;
