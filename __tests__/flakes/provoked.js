// For each language: tests that one condition breaks, and sound ones that it must leave alone. A
// title that starts with `sound` passes under every condition.

const JS = {
  head: `const fs = require('node:fs'); const net = require('node:net'); const os = require('node:os');
    const { once } = require('node:events'); const { execFile } = require('node:child_process');
    const scratch = () => fs.mkdtempSync(os.tmpdir() + '/t') + '/file';
    const listening = async (port, serve) => { const server = net.createServer(serve).listen(port, '127.0.0.1'); await once(server, 'listening'); return server; };
    const closed = (server) => once(server.close(), 'close');
    const loaded = new Date().getDate();
    let runs = 0;`,
  third: 'assert.notEqual(++runs, 3);',
  draws: `throw new Error('drew ' + [Math.random(), crypto.randomUUID(), crypto.randomInt(1e9), crypto.randomBytes(4).toString('hex')].join('_'));`,
  delays: `const file = scratch(); fs.writeFile(file, 'a', () => {}); await sleep(3); const { size } = fs.statSync(file, { throwIfNoEntry: false }) ?? {}; await sleep(130); assert.equal(size, 1);`,
  'delays asleep': `let isDone = false; const asked = new Promise((end) => fs.stat('.', () => end((isDone = true))));
    await sleep(110); const seen = isDone; await asked; assert.ok(seen);`,
  'delays timers': `const order = []; await Promise.all([3, 1].map(async (ms) => { await sleep(ms); order.push(ms); })); assert.equal(order[0], 1);`,
  'delays worker': `const { Worker } = require('node:worker_threads');
    const code = "const t = Date.now(); require('node:fs').stat('.', () => require('node:worker_threads').parentPort.postMessage(Date.now() - t))";
    const worker = new Worker(code, { eval: true, execArgv: [] }); const [ms] = await once(worker, 'message'); assert.ok(ms < 30);`,
  'delays child': `const file = scratch(); const child = execFile('sh', ['-c', 'sleep 0.02; : > $0', file]); const ended = once(child, 'exit');
    require('node:child_process').execSync('sleep 0.09'); const seen = fs.existsSync(file); await ended; assert.ok(seen);`,
  early: `const start = performance.now(); await sleep(40); assert.ok(performance.now() - start >= 39.7);`,
  'sound timers': `const [start, order] = [performance.now(), []];
    await Promise.all([30, 10, 20].map(async (ms) => { await sleep(ms); if (performance.now() - start > ms - 1) order.push(ms); }));
    assert.equal(order.length, 3);`,
  'pauses expiry': 'const end = Date.now() + 25; assert.ok(new Date() < end);',
  'pauses race': `const limit = sleep(25).then(() => 'late'); const first = await Promise.race([limit, fs.promises.stat('.').then(() => fs.promises.stat('.'))]); assert.notEqual(first, 'late');`,
  'pauses io': `const file = scratch(); const child = execFile('sh', ['-c', 'sleep 0.025; : > $0', file]); const ended = once(child, 'exit');
    await fs.promises.stat('.'); const seen = fs.existsSync(file); await ended; assert.ok(!seen);`,
  'sound dates': `class Day extends Date {} const day = new Day(0);
    assert.ok(day instanceof Date && day instanceof Day && +day === 0 && new Date().constructor === Date && typeof Date() === 'string');
    assert.ok(process.hrtime(process.hrtime()).length === 2 && process.hrtime.bigint() > 0n);`,
  ports: 'await closed(await listening(20_417));',
  minute:
    'await sleep(30); const first = new Date().getMinutes(); await sleep(50); assert.equal(new Date().getMinutes(), first);',
  day: 'assert.equal(new Date().getDate(), loaded);',
  'sound io': `const file = scratch(); await fs.promises.writeFile(file, 'abc'); let text = '';
    for await (const chunk of fs.createReadStream(file, { highWaterMark: 1 })) text += chunk;
    assert.throws(() => fs.writeFile(file, 1, () => {}));
    const server = await listening(0, (socket) => { socket.write(text); setTimeout(() => socket.end('d'), 2); });
    let heard = ''; for await (const chunk of net.connect(server.address().port, '127.0.0.1')) heard += chunk;
    await closed(server);
    assert.equal(heard + await new Promise((done) => execFile('echo', ['e'], (_, out) => done(out))), 'abcde\\n');`,
  'sound ports': `const first = await listening(0); const { port } = first.address(); await closed(first); await closed(await listening(port));
    await closed(await listening(20_418).catch(() => listening(20_419)));`,
  'sound times': `const file = scratch(); fs.writeFileSync(file, ''); const age = async () => Date.now() - (await fs.promises.stat(file)).mtime;
    assert.ok(Math.abs(await age()) < 5000); fs.utimesSync(file, new Date(), new Date(Date.now() - 1e5));
    assert.ok(Math.abs(await age() - 1e5) < 5000); assert.ok(Math.abs(Date.now() - fs.statSync(file).mtimeMs - 1e5) < 5000);`,
};

const PYTHON = {
  head: `import asyncio, datetime, os, pathlib, pickle, random, secrets, select, socket, subprocess, sys, tempfile, threading, time, uuid
from concurrent.futures import ThreadPoolExecutor
own = random.Random()
runs, loaded, folder = [], datetime.date.today(), tempfile.mkdtemp()
for name in 'abc': open(os.path.join(folder, name), 'w').close()
order = subprocess.check_output(['ls', '-U', folder], text=True).split()
def bound(port):
    with socket.socket() as one:
        one.bind(('127.0.0.1', port))
        return one.getsockname()[1]`,
  third: 'runs.append(1); assert len(runs) != 3',
  draws: `raise Exception('drew %s_%s_%s_%s' % (random.random(), own.random(), uuid.uuid4(), secrets.token_hex(4)))`,
  // Whoever starts a thread wakes late too, so most tries are won. Each begins just after a sleep.
  delays: `for _ in range(4): done = []; thread = threading.Thread(target=done.append, args=[1]); thread.start(); time.sleep(0.003); seen = done[:]; thread.join(); assert seen`,
  'delays asleep': `go, done = threading.Event(), []; thread = threading.Thread(target=lambda: done.append(go.wait())); thread.start()
select.select([], [], [], 0.15); go.set(); time.sleep(0.11); seen = done[:]; thread.join(); assert seen`,
  'delays child': `child = subprocess.Popen(['sh', '-c', 'sleep 0.02; true']); select.select([], [], [], 0.09); seen = child.poll(); child.wait(); assert seen == 0`,
  listing: `assert order in (os.listdir(folder), [one.name for one in pathlib.Path(folder).iterdir()], next(os.walk(folder))[2])`,
  'pauses expiry': 'end = time.monotonic() + 0.025; assert time.monotonic() < end',
  'pauses race': `ready, done = threading.Event(), []; thread = threading.Thread(target=lambda: done.append(ready.set())); thread.start()
ready.wait(); seen = done[:]; thread.join(); assert seen`,
  'pauses io': `child = subprocess.Popen(['sh', '-c', 'read line; sleep 0.025'], stdin=subprocess.PIPE)
child.stdin.close(); os.kill(child.pid, 15); assert child.wait() < 0`,
  ports: 'bound(20417)',
  minute:
    'time.sleep(0.03); first = time.gmtime().tm_min; time.sleep(0.05); assert time.gmtime().tm_min == first',
  day: 'assert datetime.date.today() == loaded',
  'sound io': `async def talk():
    server = await asyncio.start_server(lambda _, out: (out.write(b'ab'), out.close()), '127.0.0.1', 0)
    reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
    heard = await reader.read()
    writer.close(); server.close()
    return heard
assert asyncio.run(talk()) == b'ab'
with ThreadPoolExecutor(2) as pool: assert list(pool.map(abs, [-1, -2])) == [1, 2]
type('Waiter', (), {'sleep': pickle.loads(pickle.dumps(time.sleep))})().sleep(0)
assert sorted(os.listdir(folder)) == ['a', 'b', 'c']
with tempfile.TemporaryDirectory() as place: os.mkdir(place + '/a')`,
  'sound ports': `bound(bound(0))
try: bound(20418)
except OSError: bound(20419)`,
  'sound times': `file = pathlib.Path(tempfile.mkdtemp(), 'a'); file.touch()
assert abs(time.time() - file.stat().st_mtime) < 5
os.utime(file, (0, time.time() - 100)); assert abs(time.time() - os.path.getmtime(file) - 100) < 5
assert not threading.Event().wait(0.05)
subprocess.check_call([sys.executable, '-c', 'import time; time.sleep(0.01)'])`,
};

const RUBY = {
  head: `require 'date'; require 'securerandom'; require 'socket'; require 'timeout'; require 'tmpdir'
RUNS, LOADED, FOLDER = [], Date.today, Dir.mktmpdir
%w[a b c].each { |name| File.write("#{FOLDER}/#{name}", '') }
ORDER = \`ls -U #{FOLDER}\`.split
def bound(port) = TCPServer.open('127.0.0.1', port) { |one| one.addr[1] }
def holds(fact) = fact || raise('it does not hold')`,
  third: 'holds((RUNS << 1).size != 3)',
  draws: 'raise "drew #{rand}_#{SecureRandom.uuid}"',
  delays:
    'done = []; thread = Thread.new { done << 1 }; sleep 0.003; seen = done.any?; thread.join; holds(seen)',
  'delays asleep':
    'queue, done = Queue.new, []; thread = Thread.new { done << queue.pop }; sleep 0.15; queue << 1; sleep 0.11; seen = done.any?; thread.join; holds(seen)',
  listing: 'holds([Dir.children(FOLDER), Dir.each_child(FOLDER).to_a].include?(ORDER))',
  'pauses expiry': 'ending = Time.now + 0.025; holds(Time.now < ending)',
  'pauses race':
    'queue, done = Queue.new, []; thread = Thread.new { queue << 1; done << 1 }; queue.pop; seen = done.any?; thread.join; holds(seen)',
  'pauses io':
    'out, into = IO.pipe; thread = Thread.new { out.read; IO.select(nil, nil, nil, 0.025) }; into.close; seen = thread.alive?; thread.join; out.close; holds(seen)',
  ports: 'bound(20_417)',
  minute: 'sleep 0.03; first = Time.now.min; sleep 0.05; holds(Time.now.min == first)',
  day: 'holds(Date.today == LOADED)',
  'sound io': `holds(Thread.new(2) { |n| n + 1 }.value == 3 && Timeout.timeout(5) { Thread.start { 1 }.value } == 1)
holds(!Object.new.respond_to?(:sleep) && sleep(0) == 0)
holds(Dir.entries(FOLDER).sort == %w[. .. a b c])`,
  'sound ports': 'bound(bound(0)); (bound(20_418) rescue bound(20_419))',
  'sound times': `file = "#{Dir.mktmpdir}/a"; File.write(file, ''); holds((Time.now - File.mtime(file)).abs < 5)
File.utime(Time.now, Time.now - 100, file); holds((Time.now - File.mtime(file) - 100).abs < 5)
Thread.new { sleep }.join(0.05)
used = Process.times.utime + Process.times.stime; Thread.new { sleep }.join(0.3)
holds(Process.times.utime + Process.times.stime - used < 0.05)`,
};

const GO = {
  head: `var runs, loaded = 0, time.Now().Day()
func holds(t *testing.T, fact bool) { if !fact { t.Fatal("it does not hold") } }
func bound(port int) int {
  one, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
  if err != nil { return 0 }
  defer one.Close()
  return one.Addr().(*net.TCPAddr).Port
}
var _ = \`
func TestInAString(t *testing.T) {
\``,
  third: 'runs++; holds(t, runs != 3)',
  draws: 'id := make([]byte, 4); crypto.Read(id); t.Fatalf("drew %v_%x", rand.Int(), id)',
  delays:
    'done := make(chan bool, 1); go func() { done <- true }(); time.Sleep(time.Millisecond); seen := len(done); <-done; holds(t, seen > 0)',
  'delays asleep':
    'start, done := make(chan bool), make(chan bool, 1); go func() { <-start; done <- true }(); close(start); time.Sleep(110 * time.Millisecond); seen := len(done); <-done; holds(t, seen > 0)',
  'sound io': `near, far := net.Pipe(); fired := make(chan bool)
go func(text string) { fmt.Fprint(far, text); far.Close() }("ab")
time.AfterFunc(time.Millisecond, func() { close(fired) })
var heard string; fmt.Fscan(near, &heard); <-fired; holds(t, heard == "ab")
synctest.Test(t, func(t *testing.T) {
  done := false; go func() { done = true }(); synctest.Wait(); holds(t, done)
})`,
  listing: `own := t.TempDir()
for _, name := range "abc" { os.WriteFile(own + "/" + string(name), nil, 0o644) }
order, _ := exec.Command("ls", "-U", own).Output()
folder, _ := os.Open(own); names, _ := folder.Readdirnames(-1)
holds(t, names[0] == string(order[:1]))`,
  'pauses expiry': 'end := time.Now().Add(25 * time.Millisecond); holds(t, time.Now().Before(end))',
  'pauses race':
    'first, second := make(chan bool, 1), make(chan bool, 1); go func() { first <- true; second <- true }(); <-first; time.Sleep(5 * time.Millisecond); seen := len(second); <-second; holds(t, seen > 0)',
  ports: 'holds(t, bound(20417) > 0)',
  minute:
    'time.Sleep(30 * time.Millisecond); first := time.Now().Minute(); time.Sleep(50 * time.Millisecond); holds(t, time.Now().Minute() == first)',
  day: 'holds(t, time.Now().Day() == loaded)',
  'sound ports': 'holds(t, bound(bound(0)) > 0); holds(t, bound(20418) > 0 || bound(20419) > 0)',
  'sound times': `file := t.TempDir() + "/a"; os.WriteFile(file, nil, 0o644)
age := func() time.Duration { info, _ := os.Stat(file); return time.Since(info.ModTime()) }
holds(t, age().Abs() < 5*time.Second)
os.Chtimes(file, time.Now(), time.Now().Add(-time.Hour)); holds(t, (age() - time.Hour).Abs() < 5*time.Second)`,
};

export const PROVOKED = {
  jest: JS,
  mocha: JS,
  node: JS,
  vitest: {
    ...JS,
    head: `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);\n${JS.head}`,
  },
  pytest: PYTHON,
  unittest: PYTHON,
  rspec: RUBY,
  minitest: RUBY,
  go: GO,
};
