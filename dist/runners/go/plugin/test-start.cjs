"use strict";
// Adds a call at the start of each test function and example, for the conditions that act then. No line moves.
/** Comments and strings are matched too, so that what is inside one is passed over. */
const PARTS = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(package\s+[\p{L}\p{N}_]+)|^func[ \t]+(Test[\p{L}\p{N}_]*(?=[ \t]*\(\s*\w*\s*\*\s*\w+\.T[\s,]*\))|Example[\p{L}\p{N}_]*(?=[ \t]*\(\)))[ \t]*\([^()]*\)[ \t]*\{/gmu;
// Each `@` becomes a number, since the files of one package must not declare the same names. The
// values come from the environment, so that no new one needs a new build.
const COMMON = `
var gateRuns@ struct { gatesync.Mutex; counts map[string]int }
func gateStart@(name string) {
	gateRuns@.Lock()
	defer gateRuns@.Unlock()
	if gateRuns@.counts == nil { gateRuns@.counts = map[string]int{} }
	gateBegin@(name, gateRuns@.counts[name])
	gateRuns@.counts[name]++
}`;
const SEEDING = `
var gateSeed@, _ = gatestrconv.Atoi(gateos.Getenv("BINARY_GATE_SEED"))
type gateSource@ struct { gatesync.Mutex; own *gaterand.Rand }
func (s *gateSource@) Read(into []byte) (int, error) { s.Lock(); defer s.Unlock(); return s.own.Read(into) }
func (s *gateSource@) GateSeed(seed int64) { s.Lock(); defer s.Unlock(); s.own.Seed(seed) }
var _ = func() bool {
	gaterand.Seed(int64(gateSeed@))
	gatecrypto.Reader = &gateSource@{own: gaterand.New(gaterand.NewSource(int64(gateSeed@) + @<<32))}
	return true
}()
func gateBegin@(name string, sample int) {
	var seed int64
	for _, letter := range gatestrconv.Itoa(gateSeed@+sample) + name { seed = seed*1000003 + int64(letter) }
	gaterand.Seed(seed)
	if s, isOurs := gatecrypto.Reader.(interface{ GateSeed(int64) }); isOurs { s.GateSeed(^seed) }
	gateProvoke@(name, sample)
}`;
const NO_SEEDING = `
func gateBegin@(name string, sample int) { gateProvoke@(name, sample) }`;
const PROVOKING = `
var gateLast@, gateMovedAt@, gateTook@ = "", gatetime.Now(), map[string]gatetime.Duration{}
var gatePoints@ = map[string]*int64{}
var gatePatterns@ = gatestrings.Split(gateos.Getenv("BINARY_GATE_PATTERNS"), ",")
func gateProvoke@(name string, sample int) {
	if sample == 0 { gatePoints@[name] = new(int64) }
	pattern, _ := gatestrconv.Atoi(gatePatterns@[sample%len(gatePatterns@)])
	if pattern >= 0 { pattern += sample / len(gatePatterns@) }
	gatesyscall.GateBeginTest()
	longest, _ := gatetime.ParseDuration(gateos.Getenv("BINARY_GATE_DELAYS"))
	gateruntime.GateBeginTest(pattern, int64(longest))
	pause, _ := gatetime.ParseDuration(gateos.Getenv("BINARY_GATE_PAUSE"))
	pauses, _ := gatestrconv.Atoi(gateos.Getenv("BINARY_GATE_PAUSES"))
	defer gateruntime.GateBeginPauses(pattern, int64(pause), int64(pauses), gatePoints@[name])
	if gateos.Getenv("BINARY_GATE_ENDS_MINUTE") != "" {
		gateTook@[gateLast@] = gatetime.Since(gateMovedAt@) % gatetime.Minute
		lead := 10 * gatetime.Millisecond
		if pattern%8 > 0 { lead = gateTook@[name] * gatetime.Duration(int64(pattern)*618034%1e6) / 1e6 }
		if pattern < 0 { lead = 30500 * gatetime.Millisecond }
		passed := gatetime.Duration(gatetime.Now().UnixNano()) % gatetime.Minute
		gatetime.GateShift((2*gatetime.Minute - lead - passed) % gatetime.Minute)
		gateLast@, gateMovedAt@ = name, gatetime.Now()
	}
}`;
const NO_PROVOKING = `
func gateProvoke@(string, int) {}`;
const PACKAGES = {
    os: 'os',
    runtime: 'runtime',
    sync: 'sync',
    strconv: 'strconv',
    strings: 'strings',
    syscall: 'syscall',
    time: 'time',
    rand: 'math/rand',
    crypto: 'crypto/rand',
};
/** `hasLibrary`: the edits of library.cts are made. */
function withStart(text, number, wanted) {
    const parts = [
        COMMON,
        wanted.seeds ? SEEDING : NO_SEEDING,
        wanted.hasLibrary ? PROVOKING : NO_PROVOKING,
    ];
    const added = parts.join('').replaceAll('@', String(number));
    const imports = Object.entries(PACKAGES)
        .filter(([name]) => added.includes(`gate${name}.`))
        .map(([name, place]) => `gate${name} "${place}"`);
    const edited = text.replace(PARTS, (part, clause, test) => {
        if (clause)
            return `${part}; import (${imports.join('; ')})`;
        return test ? `${part} gateStart${String(number)}("${test}");` : part;
    });
    return `${edited}${added}\n`;
}
module.exports = withStart;
