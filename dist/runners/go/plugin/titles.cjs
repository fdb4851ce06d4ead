"use strict";
const exactly = (name) => `^${name.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&')}$`;
/**
 * A parent's pattern would bring in every subtest, so a parent of other titles is left out. A row
 * that only looks like one still runs, since Go takes it for one too.
 */
function withoutParents(titles) {
    const parents = new Set(titles.flatMap((title) => [...title.matchAll(/\//g)].map(({ index }) => title.slice(0, index))));
    return titles.filter((title) => !parents.has(title));
}
module.exports = { exactly, withoutParents };
