// Small flaky tests, each with the condition that it was written to depend on. Left alone, none
// fails more than one time in five.

const flake = (runner, kind, title, body, more) => ({ runner, kind, title, body, ...more });

export const FLAKES = [
  flake('mocha', 'twice', 'numbers the first order', 'assert.equal(++lastOrder, 1);', {
    head: 'let lastOrder = 0;',
  }),
  flake('mocha', 'seed', 'gives a discount', 'assert.ok(Math.floor(Math.random() * 8) > 0);'),
  flake('mocha', 'shuffle', 'starts with an empty cart', 'assert.equal(cart.length, 0);', {
    head: 'const cart = [];',
    after: [['adds to the cart', "cart.push('tea');"]],
  }),
  flake('mocha', 'tz', 'prints the day', "assert.equal(new Date('2024-03-05').getDate(), 5);"),
  flake('mocha', 'clock', 'accepts the card', 'assert.ok(Date.now() < expiry);', {
    head: `const expiry = ${Date.now() + 200 * 86_400_000};`,
  }),
  flake(
    'mocha',
    'pauses',
    'keeps a fresh session',
    'const until = Date.now() + 120; await sleep(20); assert.ok(Date.now() < until);',
  ),

  flake(
    'node',
    'twice',
    'registers a plugin',
    "assert.ok(!plugins.has('pay')); plugins.add('pay');",
    { head: 'const plugins = new Set();' },
  ),
  flake(
    'node',
    'seed',
    'picks two sellers',
    'const pick = () => Math.floor(Math.random() * 7); assert.notEqual(pick(), pick());',
  ),
  flake('node', 'shuffle', 'reads the settings', "assert.equal(settings?.currency, 'EUR');", {
    head: 'let settings;',
    before: [['loads the settings', "settings = { currency: 'EUR' };"]],
  }),
  flake(
    'node',
    'tz',
    'closes at five',
    "assert.equal(new Date(2024, 0, 8, 17).toISOString(), '2024-01-08T17:00:00.000Z');",
  ),
  flake(
    'node',
    'pauses',
    'answers before the guard',
    "const slow = sleep(10).then(() => sleep(10)).then(() => 'answer'); assert.equal(await Promise.race([slow, sleep(130).then(() => 'guard')]), 'answer');",
  ),
  flake(
    'node',
    'load',
    'prices the catalogue quickly',
    'const start = performance.now(); work(40); assert.ok(performance.now() - start < 100);',
  ),

  flake(
    'jest',
    'seed',
    'makes a code of two digits',
    'assert.equal(String(Math.floor(Math.random() * 70)).length, 2);',
  ),
  flake('jest', 'shuffle', 'charges tax', 'assert.equal(process.env.TAX, undefined);', {
    after: [['exempts charities', "process.env.TAX = 'off';"]],
  }),
  flake(
    'jest',
    'clock',
    'renews in the same month next year',
    'const now = new Date(); const next = new Date(); next.setFullYear(now.getFullYear() + 1); assert.equal(next.getMonth(), now.getMonth());',
  ),
  flake(
    'jest',
    'pauses',
    'debounces two clicks',
    'let calls = 0, last = 0; const click = () => { if (Date.now() - last > 120) calls++; last = Date.now(); }; click(); await sleep(20); click(); assert.equal(calls, 1);',
  ),
  flake(
    'jest',
    'twice',
    'warms the cache',
    "assert.equal(cache.get('a'), undefined); cache.set('a', 1);",
    {
      head: 'const cache = new Map();',
    },
  ),
  flake(
    'jest',
    'load',
    'renders within a budget',
    'const until = Date.now() + 110; let rows = 0; while (rows < 40 && Date.now() < until) { work(1); rows++; } assert.equal(rows, 40);',
  ),

  flake(
    'vitest',
    'twice',
    'notifies once',
    'let heard = 0; listeners.push(() => heard++); assert.equal(listeners.length, 1);',
    { head: 'const listeners = [];' },
  ),
  flake(
    'vitest',
    'seed',
    'shuffles the shelf',
    'assert.notDeepEqual([1, 2, 3].map((n) => [Math.random(), n]).sort().map(([, n]) => n), [1, 2, 3]);',
  ),
  flake(
    'vitest',
    'tz',
    'has days of equal length',
    'assert.equal(new Date(2024, 2, 11) - new Date(2024, 2, 10), 86400000);',
  ),
  flake(
    'vitest',
    'clock',
    'ships tomorrow in this year',
    'assert.equal(new Date(Date.now() + 3600000).getFullYear(), new Date().getFullYear());',
  ),
  flake(
    'vitest',
    'pauses',
    'polls three times',
    'let polls = 0; const timer = setInterval(() => polls++, 10); await sleep(120); clearInterval(timer); assert.ok(polls >= 3);',
  ),
  flake('vitest', 'shuffle', 'uses the default locale', "assert.equal(shop.locale, 'en');", {
    head: "const shop = { locale: 'en' };",
    after: [['speaks French', "shop.locale = 'fr';"]],
  }),

  flake('pytest', 'twice', 'adds a tag', "assert add_tag('new') == ['new']", {
    head: 'def add_tag(tag, tags=[]):\n    tags.append(tag)\n    return tags',
  }),
  flake(
    'pytest',
    'seed',
    'lists the fruit',
    "assert list({'apple', 'pear', 'plum', 'fig', 'lime', 'date'})[0] != 'fig'",
  ),
  flake('pytest', 'seed', 'picks a buyer', "assert random.choice('abcdefghij') != 'c'"),
  flake('pytest', 'shuffle', 'has no stock', 'assert STOCK == {}', {
    head: 'STOCK = {}',
    after: [['restocks', "STOCK['tea'] = 3"]],
  }),
  flake('pytest', 'tz', 'reads the epoch', 'assert datetime.datetime.fromtimestamp(0).hour == 0'),
  flake(
    'pytest',
    'clock',
    'bills next month',
    'today = datetime.date.today()\nif today.month == 1:\n    assert today.replace(month=2) > today',
  ),
  flake(
    'pytest',
    'load',
    'indexes quickly',
    'start = time.monotonic()\nwork(0.04)\nassert time.monotonic() - start < 0.1',
  ),

  flake('go', 'twice', 'counts a visit', 'if visits++; visits != 1 {\n  t.Fatal(visits)\n}', {
    head: 'var visits int',
  }),
  flake('go', 'shuffle', 'is closed at first', 'if isOpen {\n  t.Fatal("open")\n}', {
    head: 'var isOpen bool',
    after: [['unlocks', 'isOpen = true']],
  }),
  flake(
    'go',
    'tz',
    'formats the day',
    'if day := time.Unix(1709600400, 0).Format("2006-01-02"); day != "2024-03-05" {\n  t.Fatal(day)\n}',
  ),
  flake(
    'go',
    'pauses',
    'replies in time',
    'start := time.Now()\ntime.Sleep(30 * time.Millisecond)\nif time.Since(start) > 130*time.Millisecond {\n  t.Fatal("late")\n}',
  ),
  flake(
    'go',
    'load',
    'sums before the deadline',
    'start := time.Now()\nwork(40 * time.Millisecond)\nif time.Since(start) > 100*time.Millisecond {\n  t.Fatal("slow")\n}',
  ),
  flake('go', 'seed', 'draws a lot', 'if lot := rand.Intn(9); lot == 0 {\n  t.Fatal(lot)\n}'),

  flake('rspec', 'seed', 'samples a size', 'expect(%w[xs s m l xl xxl].sample).not_to eq("xs")'),
  flake('rspec', 'shuffle', 'has free shipping', 'expect(RATES[:shipping]).to eq(0)', {
    head: 'RATES = { shipping: 0 }',
    after: [['ships by air', 'RATES[:shipping] = 9']],
  }),
  flake('rspec', 'tz', 'starts the day', 'expect(Time.new(2024, 3, 5).to_i % 3600).to eq(0)'),
  flake(
    'rspec',
    'clock',
    'compares with last year',
    'today = Date.today\nexpect((today << 12).day).to eq(today.day)',
  ),
  flake(
    'rspec',
    'pauses',
    'holds a lock',
    'expiry = Time.now + 0.12\nsleep 0.02\nexpect(Time.now).to be < expiry',
  ),
  flake(
    'rspec',
    'load',
    'exports quickly',
    'start = Time.now\nwork(0.04)\nexpect(Time.now - start).to be < 0.1',
  ),
  flake('rspec', 'twice', 'opens one till', 'expect(TILLS << 1).to eq([1])', {
    head: 'TILLS = []',
  }),
];
