// `pauses=MS` in Go: the edits of its library. A goroutine is held up just after it has read the clock
// or set a timer, and where it deals with another. See `pauses` in ../../protocol.ts.

type Edit = { replace: [RegExp, string][]; add?: string };

const pausing = (call: string, ...starts: RegExp[]): Edit['replace'] =>
  starts.map((start) => [start, `$& ${call};`]);

const BELOW_RUNTIME = 'gateruntime.GatePause()';

/** By the file's path below `src`. See library.cts. */
const EDITS: Record<string, Edit> = {
  'runtime/chan.go': {
    replace: pausing(
      'GatePause()',
      /^func chansend1\(.*\{/m,
      /^func selectnbsend\(.*\{/m,
      /^func chanrecv1\(.*\{/m,
      /^func closechan\(.*\{/m,
    ),
    add: `
var gatePauses struct { ns, left, points, pointsBefore, calls int64; kept *int64; visits [2039]uint16 }
// Other tests run between two runs of one, so each has a place where its points are kept.
func GateBeginPauses(pattern int, ns, count int64, kept *int64) {
	own := &gatePauses
	if own.kept != nil { *own.kept = own.points }
	own.ns, own.left, own.pointsBefore, own.points, own.kept = ns, count>>uint(pattern&3), *kept, 0, kept
	if pattern&7 == 0 { own.pointsBefore = 0 }
	own.calls, own.visits = 0, [len(own.visits)]uint16{}
	if pattern < 0 { own.left = 0 } else if own.left == 0 { own.left = 1 }
}
// In 256ths, by the visits of the caller's place. The testing package's own points weigh nothing.
func gateWeight() int64 {
	own := &gatePauses
	// Finding the place is slow, and so many visits weigh little anyway.
	if own.calls++; own.calls > 20000 { return 2 }
	var pcs [5]uintptr
	var place uintptr
	isPlaced := own.calls > 1000
	for _, pc := range pcs[:callers(2, pcs[:])] {
		place = place*31 + pc
		if isPlaced { continue }
		name := funcname(findfunc(pc))
		isIn := func(prefix string) bool { return len(name) > len(prefix) && name[:len(prefix)] == prefix }
		if isIn("testing.") { return 0 }
		isPlaced = !isIn("runtime.") && !isIn("sync.") && !isIn("time.")
	}
	visits := &own.visits[place%uintptr(len(own.visits))]
	*visits++
	root := int64(1)
	for (root+1)*(root+1) <= int64(*visits) { root++ }
	return 256 / root
}
func GatePause() {
	own := &gatePauses
	if own.ns == 0 || !gateMayWait() { return }
	weight := gateWeight()
	if weight == 0 { return }
	left, ahead := own.left, own.pointsBefore-own.points
	if ahead <= 0 { ahead = own.points + 512*left }
	own.points += weight
	if ahead /= weight; ahead < 2*left { ahead = 2 * left }
	if left <= 0 || gateBelow(ahead) >= left { return }
	own.left--
	var never note
	notetsleepg(&never, own.ns-own.ns/400*gateBelow(100))
}
`,
  },
  'runtime/select.go': { replace: pausing('GatePause()', /^func selectgo\(.*\{/m) },
  'sync/mutex.go': {
    replace: [
      [/^package sync$/m, '$&; import gateruntime "runtime"'],
      ...pausing(BELOW_RUNTIME, /^func \(m \*Mutex\) Lock\(\) \{/m),
    ],
  },
  'sync/rwmutex.go': {
    replace: [
      [/^package sync$/m, '$&; import gateruntime "runtime"'],
      ...pausing(BELOW_RUNTIME, /^func \(rw \*RWMutex\) RLock\(\) \{/m),
    ],
  },
  'time/sleep.go': {
    replace: [
      [/^package time$/m, '$&; import gateruntime "runtime"'],
      ...pausing(`defer ${BELOW_RUNTIME}`, /^func NewTimer\(.*\{/m, /^func AfterFunc\(.*\{/m),
    ],
    add: `
func gatePause() { ${BELOW_RUNTIME} }
`,
  },
};

export = EDITS;
