import { expect, test } from '@jest/globals';
import { attached } from './auto/yardstick.js';
import { project } from './machine.js';

/** By test, a letter for each sample. A pattern fixes where its delays fall. */
async function marksUnder(asked, source, more = {}) {
  const cwd = project({ 'test_a.py': source, ...more });
  const { run } = await attached(cwd, 'pytest --tb=no', { asked: { root: cwd, ...asked } });
  const marksOf = ({ samples }) => samples.map((failure) => (failure ? 'F' : 'P')).join('');
  return Object.fromEntries([...run.tests.values()].map((one) => [one.title, marksOf(one)]));
}

test.concurrent('`delays` has a timer fire ahead of work that needs more turns', async () => {
  const source = `import asyncio
async def work():
    for _ in range(5): await asyncio.sleep(0)
async def is_done(waits):
    task = asyncio.ensure_future(work())
    await asyncio.sleep(0.02)
    if waits: await task
    return task.done()
def test_sleeps(): assert asyncio.run(is_done(False))
def test_waits(): assert asyncio.run(is_done(True))
`;
  expect(await marksUnder({ repeat: 12, delays: 30 }, source)).toEqual({
    test_sleeps: expect.stringContaining('F'),
    test_waits: 'P'.repeat(12),
  });
});

test.concurrent('`delays` holds a thread that has woken another', async () => {
  // The worker goes on only once the test waits, and times what follows by itself.
  const source = `import queue, select, threading, time
def seconds_to_hand_over():
    results, took = queue.Queue(), []
    def work():
        while not results.not_empty._waiters: select.select([], [], [], 0.001)
        start = time.monotonic()
        results.put(1)
        took.append(time.monotonic() - start)
    thread = threading.Thread(target=work); thread.start()
    assert results.get() == 1
    thread.join()
    return took[0]
def test_hurries(): assert seconds_to_hand_over() < 0.01
def test_waits(): seconds_to_hand_over()
`;
  expect(await marksUnder({ repeat: 24, delays: 40 }, source)).toEqual({
    test_hurries: expect.stringContaining('F'),
    test_waits: 'P'.repeat(24),
  });
});

test.concurrent('`delays` has a child heed a signal late, and with the same result', async () => {
  const source = `import select, subprocess
def ended(how):
    with subprocess.Popen(['cat'], bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(b'a'); child.stdout.read(1)
        getattr(child, how)()
        return bool(select.select([child.stdout], [], [], 0.05)[0]), child.wait()
def test_hurries(): assert ended('terminate')[0]
def test_waits(): assert (ended('terminate')[1], ended('kill')[1]) == (-15, -9)
`;
  expect(await marksUnder({ repeat: 8, delays: 150 }, source)).toEqual({
    test_hurries: expect.stringContaining('F'),
    test_waits: 'P'.repeat(8),
  });
});

test.concurrent('`pauses=MS` prolongs a long sleep in the first run of a busy test', async () => {
  const source = `import time
def test_sleeps():
    for _ in range(20_000): time.time()
    start = time.clock_gettime(time.CLOCK_MONOTONIC)
    time.sleep(0.3)
    assert time.clock_gettime(time.CLOCK_MONOTONIC) - start < 0.6
`;
  expect(
    await marksUnder({ repeat: 2, patterns: [0, 0], pauses: { ms: 400, count: 1 } }, source),
  ).toEqual({
    test_sleeps: 'FF',
  });
});

test.concurrent('delays of seconds do not add up', async () => {
  const source = `import threading, time
def test_joins():
    start = time.monotonic()
    for _ in range(40): thread = threading.Thread(); thread.start(); thread.join()
    assert time.monotonic() - start < 8
`;
  expect(await marksUnder({ repeat: 2, patterns: [-1, 0], delays: 3000 }, source)).toEqual({
    test_joins: 'PP',
  });
});

test.concurrent(
  "a plug-in's wrapper, such as a time limit, holds one repeat at a time",
  async () => {
    const conftest = `import pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    item.timers = getattr(item, 'timers', 0) + 1
    yield
    item.timers -= 1
`;
    const source = 'def test_timed(request): assert request.node.timers == 1\n';
    expect(await marksUnder({ repeat: 3 }, source, { 'conftest.py': conftest })).toEqual({
      test_timed: 'PPP',
    });
  },
);

test.concurrent('a repeat begins with no properties of the last', async () => {
  const source = `def test_records(request, record_property):
    record_property('a', 1)
    assert request.node.user_properties == [('a', 1)]
`;
  expect(await marksUnder({ repeat: 2 }, source)).toEqual({ test_records: 'PP' });
});
