"use strict";
// `pauses=MS` in Go: the edits of its library. A goroutine is held up just after it has read the clock
// or set a timer, and where it deals with another, a socket or a file. See `pauses` in ../../protocol.ts.
// Go has far more such points than other languages. So the nth at one place weighs only 1/n, and an
// eighth of that if the pause would outlast no timer.
const pausing = (call, ...starts) => starts.map((start) => [start, `$& ${call};`]);
const BELOW_RUNTIME = 'gateruntime.GatePause()';
const IMPORT = [/^package \w+$/m, '$&; import gateruntime "runtime"'];
const inPackage = (start) => ({
    replace: [IMPORT, ...pausing(BELOW_RUNTIME, start)],
});
/** By the file's path below `src`. See library.cts. */
const EDITS = {
    'runtime/chan.go': {
        replace: pausing('GatePause()', /^func chansend1\(.*\{/m, /^func selectnbsend\(.*\{/m, /^func chanrecv1\(.*\{/m, /^func chanrecv2\(.*\{/m, /^func selectnbrecv\(.*\{/m, /^func closechan\(.*\{/m),
        add: `
var gatePauses struct { pattern, ns, left, leftBrief, points, pointsBefore, calls, due int64; kept *int64; visits [8191]int32 }
// The weight of a first visit, and the most that a brief pause lasts.
const gateWhole, gateBriefNs = 1 << 16, 1e6
// Other tests run between two runs of one, so each has a place where its points are kept.
func GateBeginPauses(pattern int, ns, count int64, kept *int64) {
	own := &gatePauses
	if own.kept != nil { *own.kept = own.points }
	own.ns, own.left, own.pointsBefore, own.points, own.kept = ns, count>>uint(pattern&3), *kept, 0, kept
	if pattern&7 == 0 { own.pointsBefore = 0 }
	own.pattern, own.leftBrief, own.calls, own.due, own.visits = int64(pattern), 100, 0, 0, [len(own.visits)]int32{}
	if pattern < 0 { own.left, own.leftBrief = 0, 0 } else if own.left == 0 { own.left = 1 }
}
func gateIsTesting(pcs []uintptr) bool {
	for _, pc := range pcs {
		name := funcname(findfunc(pc))
		isIn := func(prefix string) bool { return len(name) > len(prefix) && name[:len(prefix)] == prefix }
		if !isIn("runtime.") && !isIn("sync.") && !isIn("time.") { return isIn("testing.") }
	}
	return false
}
// The caller's place in the code, and the number of this visit. The testing package's own get none.
func gateVisit() (place uint64, nth int64) {
	own := &gatePauses
	// Finding the place is slow, and so many visits weigh little anyway.
	if own.calls++; own.calls > 50000 { return 0, own.calls }
	var room [5]uintptr
	pcs := room[:callers(2, room[:])]
	for _, pc := range pcs { place = place*1000003 + uint64(pc-firstmoduledata.text) }
	visits := &own.visits[place%uint64(len(own.visits))]
	if *visits == 0 && gateIsTesting(pcs) { *visits = -1 }
	if *visits >= 0 { *visits++ }
	return place, int64(*visits)
}
// Below gateWhole. It goes by the point and not by the order in which goroutines come, so a pattern
// falls alike each time. In 16 patterns with the same count, a point draws from each 16th of the range.
func gateLot(point uint64) int64 {
	pattern := uint64(gatePauses.pattern)
	mixed := gateMixed(gateMixed(point) + pattern&^60)
	return int64((mixed + (mixed>>32|1)*(pattern>>2)*(gateWhole/16)) % gateWhole)
}
// The scheduler does not know of a channel's timer until somebody waits for it.
func GateSetTimer(ns int64) {
	own := &gatePauses
	if due := nanotime() + ns; ns <= own.ns && due > own.due { own.due = due }
}
func gateWouldOutlastTimer() bool {
	now := nanotime()
	return now < gatePauses.due || timeSleepUntil()-now <= gatePauses.ns
}
func GatePause() {
	own := &gatePauses
	if own.ns == 0 || !gateMayWait() { return }
	place, nth := gateVisit()
	if nth <= 0 { return }
	point, weight := place+uint64(nth)<<40, gateWhole/nth
	lot, briefLot := gateLot(point), gateLot(^point)
	isDrawn := func() bool {
		ahead := own.pointsBefore - own.points
		if ahead <= 0 { ahead = own.points + own.left*gateWhole/4 }
		return lot < gateWhole/2 && lot*ahead < own.left*weight*gateWhole
	}
	var never note
	// A brief one is enough to change an order, and so cheap that a test gets many. It also lets the
	// others set their timers, which tell whether a long one is worth its time.
	if own.leftBrief > 0 && (briefLot < weight>>uint(4-own.pattern&3) || isDrawn()) {
		own.leftBrief--
		notetsleepg(&never, gateBriefNs/100*(1+briefLot%100))
	}
	if !gateWouldOutlastTimer() { weight /= 8 }
	isHeld := isDrawn()
	own.points += weight
	if !isHeld { return }
	own.left--
	notetsleepg(&never, own.ns-own.ns/400*(lot%100))
}
`,
    },
    'runtime/select.go': { replace: pausing('GatePause()', /^func selectgo\(.*\{/m) },
    'sync/mutex.go': inPackage(/^func \(m \*Mutex\) Lock\(\) \{/m),
    'sync/rwmutex.go': inPackage(/^func \(rw \*RWMutex\) RLock\(\) \{/m),
    'sync/waitgroup.go': inPackage(/^func \(wg \*WaitGroup\) Add\(.*\{/m),
    'net/net.go': inPackage(/^func \(c \*conn\) (?:Write|Close)\(.*\{/gm),
    'os/file.go': inPackage(/^func (?:OpenFile|Rename)\(.*\{/gm),
    'time/sleep.go': {
        replace: [
            IMPORT,
            ...pausing('gateruntime.GateSetTimer(int64(d))', /^func when\(d Duration\) int64 \{/m),
            ...pausing(`defer ${BELOW_RUNTIME}`, /^func NewTimer\(.*\{/m, /^func AfterFunc\(.*\{/m),
        ],
        add: `
func gatePause() { ${BELOW_RUNTIME} }
`,
    },
};
module.exports = EDITS;
