import { expect, test } from '@jest/globals';
import { attached } from './auto/yardstick.js';
import { project } from './machine.js';

const SOURCE = `package shop

import ("fmt"; "runtime"; "strings"; "sync"; "testing"; "time")

func waitFor(done chan bool) { <-done }

func TestSoundStacks(t *testing.T) {
  done, all := make(chan bool), make([]byte, 1<<20)
  defer close(done)
  for range 5 { go waitFor(done) }
  all = all[:runtime.Stack(all, true)]
  for _, stack := range strings.Split(string(all), "\\n\\n") {
    calls, creator, _ := strings.Cut(stack, "created by shop.TestSoundStacks")
    // An earlier run's may be ending, and then shows no call of ours.
    isOwn := strings.HasPrefix(creator, " in goroutine "+strings.Fields(string(all))[1]+"\\n")
    if isOwn && !strings.Contains(calls, "shop.") { t.Fatal(stack) }
  }
}

// The first of many to say that it has begun is taken to be the first in the queue.
func TestFirstOfMany(t *testing.T) {
  begun, queue := make(chan bool), make(chan int, 200)
  for n := range cap(queue) {
    go func() { begun <- true; queue <- n }()
    <-begun
    runtime.Gosched()
  }
  if first := <-queue; first != 0 { t.Error(first) }
  for range cap(queue) - 1 { <-queue }
}

func TestDeadlineAfterSetUp(t *testing.T) {
  var lock sync.Mutex
  ${'lock.Lock(); lock.Unlock()\n'.repeat(40)}
  late, done := time.After(25*time.Millisecond), make(chan bool)
  go close(done)
  <-done
  select {
  case <-late: t.Error("late")
  default:
  }
}

func TestCrash(t *testing.T) {
  fmt.Println("listening since", time.Now())
  go panic("sold out")
  time.Sleep(time.Minute)
}

var ended = make(chan bool)

func end() { ended <- true }

func TestSoundAllocations(t *testing.T) {
  if testing.AllocsPerRun(50, func() { go end(); <-ended }) > 0 { t.Error("allocates") }
}

func TestUnformatted(t *testing.T){
  done := make(chan bool)
  go close(done)
  select {
  case <-done:
  case <-time.After(10*time.Millisecond): t.Error("late")
  }
}
`;
const cwd = project({ 'go.mod': 'module shop\n\ngo 1.24\n', 'shop_test.go': SOURCE });

/** Its error, or null, in each sample. */
async function errorsOf(title, asked) {
  const { run } = await attached(cwd, 'go test .', {
    selection: { tests: [{ suite: 'shop', title }] },
    asked: { root: cwd, ...asked },
  });
  const name = `shop › ${title}`;
  const samples = run.tests.get(name).samples ?? [run.failures.get(name)];
  return samples.map((failure) => failure?.message ?? null);
}

test('a goroutine that begins late shows its own function in a dump of the stacks', async () => {
  expect(await errorsOf('TestSoundStacks', { repeat: 8, delays: 8 })).toEqual(Array(8).fill(null));
});

test.each([
  ['TestFirstOfMany', { ms: 1, count: 1 }],
  ['TestDeadlineAfterSetUp', { ms: 40, count: 1 }],
])('`pauses=MS` finds the one point among many that fails %s', async (title, pauses) => {
  const errors = await errorsOf(title, { repeat: 64, pauses });
  expect(errors).toContainEqual(expect.stringContaining('shop_test.go'));
});

test('the error of a crash leaves out what was logged before it', async () => {
  expect(await errorsOf('TestCrash', {})).toEqual([expect.stringMatching(/^panic: sold out/)]);
});

test('a goroutine that begins late costs no allocation', async () => {
  expect(await errorsOf('TestSoundAllocations', { repeat: 2, delays: 8 })).toEqual([null, null]);
});

test('a test that gofmt has not seen gets its conditions too', async () => {
  const errors = await errorsOf('TestUnformatted', { repeat: 24, delays: 30 });
  expect(errors).toContainEqual(expect.stringContaining('late'));
});
