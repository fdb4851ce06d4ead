"use strict";
const SWITCH = /^(?:-x|--(?:headed|debug|fail-on-flaky-tests|forbid-only|fully-parallel|ignore-snapshots|last-failed|no-deps|pass-with-no-tests|quiet))$|=/;
/** The arguments of `playwright test`, less its paths. It shows no reporter how it has read them. */
function optionsIn(args) {
    let takes = 0;
    return args.filter((arg) => {
        if (!arg.startsWith('-'))
            return takes-- > 0;
        takes = arg === '--project' ? Infinity : Number(arg !== '--' && !SWITCH.test(arg));
        return arg !== '--';
    });
}
module.exports = optionsIn;
