import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nameOf } from '../../src/reports/collector.js';
import { splitAtMasks } from '../../src/secrets/add-mask.js';
import { safeCommand } from '../../src/secrets/safe-command.js';
import { Secrets } from '../../src/secrets/secrets.js';
import { shownCommand } from '../../src/secrets/shown-command.js';
import { secretsIn } from '../../src/secrets/variables.js';
import { action, cli } from '../support/entries.js';
import { folder, read, ROOT } from '../support/files.js';
import { filesOf, leaks, shownByRunner } from '../support/masking.js';
import { suite } from '../support/suite.js';

const KEY = 'q7Zk2Lw9Xv4Rb8Nc3Td6';

test.each([
  ['NPM_TOKEN', KEY, true],
  ['PGPASSWORD', 'hunter22', true],
  ['SECRET_KEY_BASE', 'correct horse battery', true],
  ['npm_config__authToken', KEY, true],
  ['STRIPE_KEY', KEY, true],
  ['USE_TOKEN', 'true', false],
  ['HAS_SECRETS', '1', false],
  ['POSTGRES_PASSWORD', 'postgres', false],
  ['GITHUB_SECRET_SOURCE', 'Dependabot', false],
  ['GOOGLE_APPLICATION_CREDENTIALS', ROOT, false],
  ['SONAR_PROJECT_KEY', 'com.acme.shop', false],
  ['TOKEN_FILE', 'test/token.txt', false],
  ['TOKENIZER', 'bert-base-uncased', false],
  ['GIT_AUTHOR_EMAIL', 'test@example.com', false],
  ['PWD', '/no/such/folder', false],
])('%s=%s is a secret: %s', (name, value, isSecret) => {
  const redacted = secretsIn({ [name]: value }).redact(`a ${value} b`);
  expect(redacted).toBe(`a ${isSecret ? `<secret:${name}>` : value} b`);
});

test("a URL's password and each line of a key are redacted, and nothing around them", () => {
  const { redact } = secretsIn({ DB: `pg://app:${KEY}@db/x`, SSH_KEY: '{\r\n  line one 1\r\n}' });
  expect(redact(`{ app:${KEY}@db line one 1 }`)).toBe(
    '{ app:<secret:DB:password>@db <secret:SSH_KEY:2> }',
  );
});

test('the spellings that the runner masks are redacted too', () => {
  const secret = `${KEY}"/&'é${KEY.toLowerCase()}`;
  const { redact } = secretsIn({ A_TOKEN: secret });
  expect(redact(JSON.stringify(secret))).toBe('"<secret:A_TOKEN:json>"');
  expect(redact(encodeURIComponent(secret).replace("'", '%27'))).toBe('<secret:A_TOKEN:url>');
  for (const user of ['a:', 'ab:', 'abc:']) {
    expect(redact(Buffer.from(`${user}${secret}!`).toString('base64'))).toMatch(
      /^.{0,8}<secret:A_TOKEN:base64>.{0,4}$/,
    );
  }
});

test("a secret is redacted as a shell's trace or a quoted command spells it", () => {
  const { redact } = secretsIn({ A_TOKEN: `it's-${KEY}` });
  expect(redact(String.raw`+ login 'it'\''s-${KEY}' 'it'"'"'s-${KEY}'`)).toBe(
    "+ login '<secret:A_TOKEN:shell>' '<secret:A_TOKEN:shell>'",
  );
});

test('a secret is found whatever its characters are, and whenever it was added', () => {
  const text = (minLength) =>
    fc.string({ unit: fc.constantFrom(...'ab]^-\\é日😀'), minLength, maxLength: 8 });
  const holds = (values, around) => {
    const secrets = new Secrets();
    for (const value of values) {
      secrets.addMasked(value);
      const redacted = secrets.redact(values.join(around));
      expect(redacted).not.toContain(value);
    }
  };
  fc.assert(fc.property(fc.array(text(4)), text(0), holds), { seed: 1, numRuns: 200 });
});

test('secrets that overlap leave nothing, and redacting twice changes nothing', () => {
  const secrets = new Secrets();
  for (const value of ['abcdefgh', 'efghijkl', 'secret', 'abc']) secrets.addMasked(value);
  const once = secrets.redact('abc abcdefghijkl secret');
  expect(once).toBe('abc <secret:1><secret:2> <secret:3>');
  expect(secrets.redact(once)).toBe(once);
});

test.each([
  ['::add-mask::a%0Ab%250A\r\n', ['a\nb%0A']],
  ['50%\r \u00a0::ADD-MASK x=1::é\rrest\n', ['50%\r', 'é', 'rest\n']],
  ['one\nsay ##[add-mask]a%5D%3B\n::add-mask::b', ['one\n', 'a];', 'b']],
])('the masks in %j are found', (output, expected) => {
  const pieces = splitAtMasks(Buffer.from(output)).map((piece) => piece.masked ?? String(piece));
  expect(pieces.filter(Boolean)).toEqual(expected);
});

test.each(['x ::add-mask::a\n', '::add-mask:: \n', '##[group]##[add-mask]a\n'])(
  '%j masks nothing',
  (output) => {
    expect(splitAtMasks(Buffer.from(output)).map(String)).toEqual([output]);
  },
);

test('a long name is cut where it always was, unless that is inside a key', () => {
  const named = (end) => nameOf({ suite: '', title: `${'a'.repeat(980)} ${end}` });
  expect(named('b'.repeat(50))).toBe(`${'a'.repeat(980)} ${'b'.repeat(18)}…`);
  expect(named(`${KEY}1`)).toMatch(/^a+ …[\da-f]{8}$/);
  expect(named(`${KEY}1`)).not.toBe(named(`${KEY}2`));
});

test.each([
  ['Array.prototype.flatMap()', String.raw`jest -t 'Array\.prototype\.flatMap\(\)'`, true],
  [`login[${KEY}]`, `pytest 'a.py::login[${KEY}]'`, true],
  [`login ${KEY}`, "rspec './a_spec.rb[1:2]'", true],
  [`login ${KEY}+${KEY}`, `jest -t 'login ${KEY}\\+${KEY}'`, false],
])('the command for %s, %s, is shown: %s', (title, command, isShown) => {
  expect(safeCommand(command, [{ suite: '', title }], new Secrets())).toBe(
    isShown ? command : null,
  );
});

test.concurrent('a value that a rerun masks renames no test, and is stored nowhere', async () => {
  const { command, ...inputs } = suite({ [KEY]: 'F' }, { [KEY]: 'P' });
  const history = path.join(folder(), 'history.json');
  const run = await action(
    {
      ...inputs,
      command: `[ "$BINARY_GATE_ATTEMPT" = 1 ] || echo "x ##[add-mask]$VALUE" >&2\n${command}`,
      'rerun-when': 'always',
      reruns: 1,
      history,
    },
    { env: { VALUE: KEY } },
  );
  expect(run.result.tests.findings).toMatchObject([
    { name: 's › <secret:1>', attempts: ['failed', 'passed'] },
  ]);
  const places = { ...shownByRunner(run, []), ...filesOf(run), history: read(history) };
  expect(leaks(places, KEY)).toEqual([]);
});

test.concurrent('quarantine goes by the redacted name, and the token is a secret', async () => {
  const entry = { test: 's › a <secret:GITHUB-TOKEN>', reason: 'Flaky', until: '2999-01-01' };
  const cwd = folder({ 'quarantine.yml': JSON.stringify([entry]) });
  const inputs = { ...suite({ [`a ${KEY}`]: 'F' }), quarantine: 'quarantine.yml' };
  const run = await action({ ...inputs, 'github-token': KEY }, { cwd });
  expect(run.verdict).toBe('RED passed ADVANCE QUARANTINED');
});

test.concurrent("a masked word that is also one of the result's own leaves it valid", async () => {
  const { command, ...inputs } = suite({ 'it failed': 'F' });
  const masks = ['failed', 'RETRY', 'binary-gate'].map((word) => `echo ::add-mask::${word}\n`);
  const run = await action({ ...inputs, command: masks.join('') + command, 'rerun-when': 'never' });
  expect(run.verdict).toBe('RED blocked RETRY');
  expect(run.result.tests.findings).toMatchObject([
    { name: 's › it <secret:1>', outcome: 'failed' },
  ]);
});

test.concurrent('the command line redacts its result and its summary', async () => {
  const command = `echo ${KEY}; echo '{"score":0,"issues":[{"path":"a","message":"${KEY}"}]}' > q.json`;
  const flags = ['--json', '--summary-file', 'summary.md', '--quality-report', 'q.json'];
  const { stdout, cwd } = await cli([...flags, '--name', KEY, '--', 'bash', '-c', command], {
    env: { API_KEY: KEY },
  });
  expect(JSON.parse(stdout).quality.issues).toMatchObject([{ message: '<secret:API_KEY>' }]);
  expect(leaks({ stdout, summary: read(cwd, 'summary.md') }, KEY)).toEqual([]);
});

test.concurrent.each([
  ['in a variable', `'${KEY}''s$`, (secret) => ({ API_KEY: secret }), ''],
  ['that the command masks', `${KEY}'s$${KEY}`, () => ({}), 'echo "::add-mask::$0" >&2;'],
])('a secret %s is redacted as an argument, apostrophes and all', async (_, secret, env, first) => {
  const args = ['bash', '-c', `${first} exit 1`, secret, `--key=${secret}'`];
  const run = await cli(['--json', '--summary-file', 'summary.md', '--', ...args], {
    env: env(secret),
  });
  const { command, instructions } = JSON.parse(run.stdout);
  expect(command).toMatch(/ '<secret:\w+>' "--key=<secret:\w+>'"$/);
  expect(instructions).toContain(command);
  expect(leaks({ stdout: run.stdout, summary: read(run.cwd, 'summary.md') }, KEY)).toEqual([]);
});

test('an argument with an apostrophe stays whole, for the runner to mask', () => {
  expect(shownCommand(['login', `it's-${KEY}`], new Secrets())).toBe(`login "it's-${KEY}"`);
});

test('a shown command gives a shell the same arguments', () => {
  const args = ["it's", `say "it's"`, "'$HOME'", "'`id`'", "it's\\", "it's!", "''", '', 'a b*'];
  const input = shownCommand(['printf', '%s\n', ...args], new Secrets());
  expect(execFileSync('bash', { input, encoding: 'utf8' })).toBe(`${args.join('\n')}\n`);
});

test.each([
  ['Go', 'open sesame 42', 'TestX/open_sesame_42'],
  ['pytest', 'caf\u00e9\\p\u4e2d\u{1f511}x', String.raw`test_x[caf\xe9\\p\u4e2d\U0001f511x]`],
])("a secret is found as %s spells it in a test's name", (_, value, name) => {
  const secrets = new Secrets();
  secrets.add(value, 'KEY');
  expect(secrets.redact(name)).toMatch(/^\w+[/[]<secret:KEY:\w+>\]?$/);
});
