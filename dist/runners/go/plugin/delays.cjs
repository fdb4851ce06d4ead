"use strict";
// The condition `delays` in Go: the edit of its scheduler. A goroutine may begin or wake late, as if
// the system had put its thread aside. It is not seen to sleep, so `synctest` still waits for it.
const replace = [
    [/(^func gopark\([^]*?\n\tmcall\(park_m\))\n\}/m, '$1; gateWoken(reason)\n}'],
    [
        /(^func newproc\(fn \*funcval\) \{)([^]*?)(runqput\(\w+, newg, true\))([^]*?)\n\}/m,
        '$1 var held *g$2if gateDelays.isOn && !isSystemGoroutine(newg, false) { held = newg; return }; $3$4; gateHold(held)\n}',
    ],
];
// The numbers are those of ../../plugin/lateness.cts. Threads may race for the counts, which are rough anyway.
const add = `
var gateDelays struct { isOn, wakesLate bool; longest, left, leftInSleeps, sleepEnd, chances, spread int64; state uint64 }
func GateBeginTest(pattern int, longest int64) {
	own := &gateDelays
	own.isOn, own.longest, own.spread = longest > 0, longest, int64(pattern&1) * own.chances / 8
	if pattern < 0 { longest = 0 }
	own.left, own.leftInSleeps, own.chances, own.wakesLate = 5*longest, 3*longest, 0, pattern&1 == 1
	own.state = uint64(pattern) * 0xd1342543de82ef95
}
func gateSleep(ns int64) {
	if ns < gateDelays.longest { gateDelays.sleepEnd = nanotime() + ns }
}
func gateMixed(bits uint64) uint64 {
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	return bits ^ bits>>32
}
func gateBelow(limit int64) int64 {
	gateDelays.state += 0x9e3779b97f4a7c15
	return int64(gateMixed(gateDelays.state)>>33) * limit >> 31
}
func gateMayWait() bool {
	gp := getg()
	return gp == gp.m.curg && gp.m.locks == 0 && !isSystemGoroutine(gp, false)
}
func gateLate(mayOutlast bool) {
	own := &gateDelays
	own.chances++
	if gateBelow(4) == 0 { return }
	ns := own.sleepEnd - nanotime() + 2e6
	if mayOutlast && ns > 2e6 && ns <= own.leftInSleeps {
		own.leftInSleeps -= ns
	} else if gateBelow(own.spread+1) == 0 {
		ns = 1000 * gateBelow(own.longest/1000)
		if left := own.left; ns > left { ns = left }
		own.left -= ns
	} else { return }
	var never note
	if ns > 0 { notetsleepg(&never, ns) }
}
// A check of the stack could preempt the collector's worker as it wakes, which ends the program.
//go:nosplit
func gateWoken(reason waitReason) {
	switch reason {
	case waitReasonChanReceive, waitReasonChanSend, waitReasonSelect, waitReasonIOWait, waitReasonSyncCondWait,
		waitReasonSyncMutexLock, waitReasonSyncRWMutexLock, waitReasonSyncRWMutexRLock:
		if gateDelays.isOn && gateMayWait() { gateLate(true) }
	case waitReasonSleep:
		if gateDelays.isOn && gateDelays.wakesLate && gateMayWait() { gateLate(false) }
	}
}
// One of the runtime's own waits for it, so that a dump of the stacks shows it as any that has yet to run.
func gateHold(gp *g) {
	if gp == nil { return }
	// An argument would cost an allocation, which a test may count.
	lock(&gateHeld.lock); gateHeld.queue.pushBack(gp); unlock(&gateHeld.lock)
	go gateRelease()
	if gateDelays.wakesLate && gateMayWait() { gateLate(false) }
}
var gateHeld struct { lock mutex; queue gQueue }
func gateRelease() {
	lock(&gateHeld.lock); gp := gateHeld.queue.pop(); unlock(&gateHeld.lock)
	gateLate(true)
	systemstack(func() { runqput(getg().m.p.ptr(), gp, true); wakep() })
}
`;
module.exports = {
    'runtime/proc.go': { replace, add },
    'runtime/time.go': {
        replace: [[/^func timeSleep\(ns int64\) \{/m, '$& gateSleep(ns)']],
    },
};
