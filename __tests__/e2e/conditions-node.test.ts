import { expect, test } from '@jest/globals';
import { projectOf } from '../flakes/projects.js';
import { folder } from '../support/files.js';
import { attached } from './auto/yardstick.js';

const HEAD = `const [cp, dgram, fs, http, net, os, zlib] = ['child_process', 'dgram', 'fs', 'http', 'net', 'os', 'zlib'].map((name) => require(name));
  const { once } = require('node:events'); const { Worker } = require('node:worker_threads');
  const scratch = () => fs.mkdtempSync(os.tmpdir() + '/t');
  const host = '127.0.0.1';
  const portOf = async (server) => (await once(server.listen(0, host).unref(), 'listening'), server.address().port);
  /** Waits for the work, and fails if a sleep ended first. */
  const beats = async (work) => { const first = await Promise.race([work.then(() => 'work'), sleep(25)]); await work; assert.equal(first, 'work'); };
  const chunksOf = async (serve) => {
    const [socket, chunks] = [net.connect(await portOf(net.createServer({ noDelay: true }, serve)), host), []];
    await once(socket.on('data', (chunk) => chunks.push(String(chunk))), 'close');
    return chunks;
  };
  const node = (code, options, ...flags) => String(cp.execFileSync(process.execPath, [...flags, '-e', code], options));
  const runs = {};`;

/** Each fails in one sample of ten at the least. */
const UNSOUND = {
  'a request': `const server = http.createServer((_, response) => response.end());
    const [socket, accepted] = [net.connect(await portOf(server), host), once(server, 'connection')]; await accepted;
    socket.end('GET / HTTP/1.0\\r\\n\\r\\n').resume(); await beats(once(server, 'request'));`,
  'a connection': `const server = net.createServer((socket) => socket.end());
    net.connect(await portOf(server), host).resume(); await beats(once(server, 'connection'));`,
  'writes that merge': `assert.deepEqual(await chunksOf(async (socket) => { socket.write('a'); await sleep(5); socket.end('b'); }), ['a', 'b']);`,
  'writes that part': `assert.deepEqual(await chunksOf((socket) => { socket.write('a'); socket.end('b'); }), ['ab']);`,
  'a datagram': `const socket = dgram.createSocket('udp4').unref(); await once(socket.bind(0, host), 'listening');
    const heard = once(socket, 'message'); await new Promise((sent) => socket.send('a', socket.address().port, host, sent)); await beats(heard);`,
  'a watcher': `const place = scratch(); const watcher = fs.watch(place);
    fs.writeFileSync(place + '/a', ''); await beats(once(watcher, 'change')).finally(() => watcher.close());`,
  compression: `await beats(once(zlib.createGzip().end('a').resume(), 'end'));`,
  'Web Crypto': `await beats(crypto.subtle.digest('SHA-256', Buffer.from('a')));`,
  'a new file': `const file = scratch() + '/a'; fs.createWriteStream(file).end(); await sleep(25); assert.ok(fs.existsSync(file));`,
  "a child's work": `assert.equal(node("fs.stat('.', () => fs.writeSync(1, 'a')); setTimeout(process.exit, 25)"), 'a');`,
  "a child's next step": `assert.match(node("process.stdout; const start = Date.now(); process.stdout.write(' '); fs.writeSync(1, String(Date.now() - start < 10))"), /true/);`,
  "a worker's message": `const code = "const port = require('node:worker_threads').parentPort; port.once('message', () => port.postMessage(1)).postMessage(0)";
    const worker = new Worker(code, { eval: true }); await once(worker, 'message'); worker.postMessage(0); await beats(once(worker, 'message'));`,
};

const SOUND = {
  'a stream keeps its order, and a write stays whole': `const chunks = await chunksOf(async (socket) => {
      socket.write('ab'); socket.write('cd'); await sleep(2); socket.write('ef'); socket.end('gh');
    });
    assert.ok(chunks.join('') === 'abcdefgh' && chunks.every(({ length }) => length % 2 === 0));`,
  'a long body comes back': `const [body, server] = [crypto.randomBytes(300_000), http.createServer((request, response) => request.pipe(response))];
    const [response] = await once(http.request({ host, port: await portOf(server), method: 'POST' }).end(body), 'response');
    assert.ok(Buffer.concat(await response.toArray()).equals(body));`,
  'a closed watcher is silent': `const place = scratch(); let isClosed = false; const watcher = fs.watch(place, () => assert.ok(!isClosed));
    fs.writeFileSync(place + '/a', ''); await sleep(2); watcher.close(); isClosed = true; await sleep(35);`,
  'a child has its own variables': `const env = { A: '1', NODE_OPTIONS: '--no-warnings' };
    assert.equal(node('console.log(process.env.NODE_OPTIONS, Object.keys(process.env).filter((name) => /GATE/.test(name)))', { env }), '--no-warnings []\\n');
    assert.equal(String(cp.execFileSync('/usr/bin/env', { env: {} })), '');`,
  'a shell that only names a script has none of ours': `assert.equal(String(cp.execSync('echo "[$NODE_OPTIONS]" node app.js', { env: {} })), '[] node app.js\\n');`,
  'bad arguments throw at once': `assert.throws(() => fs.open(scratch() + '/a', 'zz', () => {})); assert.throws(() => fs.mkdir(scratch(), { recursive: 'yes' }, () => {}));`,
  'compression gives the same bytes': `const stream = zlib.createDeflate({ flush: zlib.constants.Z_SYNC_FLUSH }); stream.write('aaaa'); stream.end();
    assert.match(Buffer.concat(await stream.toArray()).toString('hex'), /0000ffff/);`,
  'a socket that nobody reads stays small': `const server = net.createServer((other) => other.on('error', () => {}).end(Buffer.alloc(20e6)));
    const socket = net.connect(await portOf(server), host); await sleep(60); socket.destroy(); assert.ok(socket.readableLength < 1e6);`,
  'a child in a sandbox starts': `node('', {}, '--permission');`,
};

/** For each test, a mark for each sample. */
async function marksOf(bodies, asked, wrap = (_, body) => body) {
  const entries = Object.entries(bodies).map(([title, body], at) => ({
    title: title.replaceAll("'", "\\'"),
    body: wrap(at, body),
    head: at ? [] : HEAD,
  }));
  const cwd = projectOf('mocha', entries);
  const { run } = await attached(cwd, 'mocha --timeout 60000', {
    env: { TMPDIR: folder() },
    asked: { root: cwd, ...asked },
  });
  const marks = ({ samples }) => samples.map((failure) => failure?.trace?.split(/[ :]/)[0] ?? '.');
  const all = new Map([...run.tests.values()].map((one) => [one.title, marks(one).join('')]));
  return Object.fromEntries(Object.keys(bodies).map((title) => [title, all.get(title)]));
}
const each = (bodies, value) => Object.fromEntries(Object.keys(bodies).map((key) => [key, value]));
/** Samples cost nothing once a test has failed, so there can be too many to miss by chance. */
const untilFailed = (at, body) =>
  `if (runs[${at}]) return; runs[${at}] = true; { ${body} } runs[${at}] = false;`;
const FAILED = expect.stringMatching(/^\.*AssertionError\.*$/);

test.concurrent('`delays` reaches each way in which Node hears of work', async () => {
  const marks = await marksOf(UNSOUND, { repeat: 200, delays: 30 }, untilFailed);
  expect(marks).toEqual(each(UNSOUND, FAILED));
});

test.concurrent('`delays` spares tests that count only on what Node promises', async () => {
  expect(await marksOf(SOUND, { repeat: 8, delays: 30 })).toEqual(each(SOUND, '.'.repeat(8)));
});

test.concurrent("Node takes no notice of the variable for Go's and Rust's delays", async () => {
  const cwd = projectOf('mocha', [{ title: 'passes', body: '' }]);
  const { run } = await attached(cwd, 'BINARY_GATE_DELAYS=30ms mocha');
  expect([...run.tests.values()].map(({ title }) => title)).toContain('passes');
});

test.concurrent('a delay outlasts a sleep of its own length', async () => {
  const sleeps = `let isDone = false; fs.stat('.', () => (isDone = true)); await sleep(500); assert.ok(isDone);`;
  expect(await marksOf({ sleeps }, { repeat: 20, delays: 500 }, untilFailed)).toEqual({
    sleeps: FAILED,
  });
});
