// Projects as their tools install them. A run in the copy must use the copy's files, and no others.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import { AUTO, price, resultOf, shop, testOf } from '../support/working-tree.js';
import { picture } from '../workspace/scene.js';
import { ALL_CASES, jobEnvironment, TOOLS } from './machine.js';

const DIAGNOSE = ['--diagnose', '5m', '--reruns', '1'];
const IGNORE = {
  '.gitignore':
    'node_modules\ndist\ntarget\n.venv\n*.egg-info\n__pycache__\n*.lock\n.pytest_cache\n',
};

const setUp = (cwd, env, script) =>
  execFileSync('bash', ['-ec', script], { cwd, env, stdio: 'pipe' });

/** Breaks `file`. That is the change's until it is committed, and then the base's. */
async function expectBothCauses(cwd, env, file, args, other = { 'README.md': '' }) {
  commit(cwd);
  const gate = () => resultOf(cwd, [...DIAGNOSE, ...args], { env });
  expect((await gate()).passed).toBe(true);
  write(cwd, { [file]: read(cwd, file).replace('90', '190'), 'notes.txt': '' });
  const [source, own] = [
    picture(path.dirname(path.join(cwd, file)))[path.basename(file)],
    await gate(),
  ];
  expect(own.explanations).toMatchObject([{ cause: 'CHANGE', culprits: [file] }]);
  expect(picture(path.dirname(path.join(cwd, file)))[path.basename(file)]).toBe(source);
  commit(cwd);
  write(cwd, other);
  // It still fails in the checkout, so nothing of the base was installed or built there.
  expect((await gate()).explanations).toMatchObject([{ cause: 'BASE' }]);
}

describe.each([
  ['a plug-in', AUTO],
  ['no plug-in', []],
])('an editable install of Python, with %s', (_, flags) => {
  // A plug-in changes how the tests are run, and not how the gate finds these environments.
  const once = ALL_CASES || flags !== AUTO ? test.concurrent : test.skip;
  const BIN = path.join(TOOLS, 'editable/bin');
  const PIP = 'python -m pip install -q --no-build-isolation --no-index -e .';
  const manifest = (backend, more = '') =>
    `[project]\nname = "shop"\nversion = "1"\n[build-system]\n${backend}\n${more}`;
  const SETUPTOOLS = 'requires = []\nbuild-backend = "setuptools.build_meta"';
  const layouts = {
    '.pth file': ['src/shop/__init__.py', manifest(SETUPTOOLS)],
    'finder hook': [
      'lib/__init__.py',
      manifest(
        SETUPTOOLS,
        '[tool.setuptools]\npackages = ["shop"]\npackage-dir = { shop = "lib" }',
      ),
    ],
    uv: ['src/shop/__init__.py', manifest('requires = ["uv_build"]\nbuild-backend = "uv_build"')],
  };
  const project = (layout) => {
    const [file, toml] = layouts[layout];
    const tests = 'import shop\n\ndef test_price():\n    assert shop.PRICE == 90\n';
    return [
      repository({
        ...IGNORE,
        'pyproject.toml': toml,
        [file]: 'PRICE = 90\n',
        'tests/test_a.py': tests,
      }),
      file,
    ];
  };
  const PYTEST = ['--', 'python', '-m', 'pytest', '-q'];

  test.concurrent.each([
    ['.pth file', 'inside'],
    ['finder hook', 'inside'],
    ['.pth file', 'outside'],
    ...(ALL_CASES ? [['finder hook', 'outside']] : []),
  ])('by a %s, in a virtualenv %s the checkout', async (layout, where) => {
    const [cwd, file] = project(layout);
    const VIRTUAL_ENV = path.join(where === 'inside' ? cwd : folder(), '.venv');
    const env = jobEnvironment({ VIRTUAL_ENV, PATH: `${VIRTUAL_ENV}/bin:${process.env.PATH}` });
    setUp(
      cwd,
      env,
      `${BIN}/python -m venv --without-pip --system-site-packages $VIRTUAL_ENV; ${PIP}`,
    );
    const build = layout === '.pth file' ? ['--build-command', PIP] : [];
    await expectBothCauses(cwd, env, file, [...flags, ...build, ...PYTEST]);
  });

  test.concurrent.each(['finder hook', ...(ALL_CASES ? ['.pth file'] : [])])(
    'by a %s, with no virtualenv',
    async (layout) => {
      const [cwd, file] = project(layout);
      const env = jobEnvironment({ PATH: `${BIN}:${process.env.PATH}` });
      setUp(cwd, env, `${PIP} --user`);
      await expectBothCauses(cwd, env, file, [...flags, ...PYTEST]);
    },
  );

  once('whose program is linked from PATH, as pipx has it', async () => {
    const [[cwd, file], venv, bin] = [project('.pth file'), folder(), folder()];
    const env = jobEnvironment({ PATH: `${bin}:${BIN}:${process.env.PATH}` });
    write(cwd, {
      'pyproject.toml': manifest(SETUPTOOLS, '[project.scripts]\nshop = "shop:main"'),
      [file]: 'def main(): print(90)\n',
      'tests/test_a.py':
        'import subprocess\n\ndef test_price():\n    assert subprocess.check_output("shop") == b"90\\n"\n',
    });
    setUp(
      cwd,
      env,
      `python -m venv --without-pip --system-site-packages ${venv}; ${venv}/bin/${PIP}; ln -s ${venv}/bin/shop ${bin}`,
    );
    await expectBothCauses(cwd, env, file, [...flags, ...PYTEST]);
  });

  once.each([
    ...(ALL_CASES ? [['.pth file', 'launch']] : []),
    ['finder hook', 'launch'],
    ['.pth file', 'poetry'],
  ])('by a %s, in an environment that only `%s` knows of', async (layout, tool) => {
    const [[cwd, file], HOME, bin] = [project(layout), folder(), folder()];
    const env = jobEnvironment({ HOME, PATH: `${bin}:${process.env.PATH}` });
    // As Poetry does, that one finds its environment by the folder's path, unless one is active.
    const scripts = {
      launch: 'own=$(echo ~/envs/*)',
      poetry:
        'own=${VIRTUAL_ENV:-~/envs/$(pwd | cksum | tr -d " ")}; [ $1 = env ] && exec echo $own',
    };
    write(bin, { [tool]: `#!/bin/bash\n${scripts[tool]}\nshift; PATH=$own/bin:$PATH exec "$@"\n` });
    write(cwd, {
      'tests/test_a.py':
        'import subprocess, sys\n\ndef test_price():\n    assert not subprocess.call([sys.executable, "-c", "import shop; exit(shop.PRICE != 90)"])\n',
    });
    const venv = '~/envs/$(pwd | cksum | tr -d " ")';
    setUp(
      cwd,
      env,
      `chmod +x ${bin}/*; ${BIN}/python -m venv --without-pip --system-site-packages ${venv}; ${venv}/bin/${PIP}`,
    );
    await expectBothCauses(cwd, env, file, [...flags, '--', tool, 'run', ...PYTEST.slice(1)]);
  });

  test.concurrent('by a hook that the gate cannot lead into the copy', async () => {
    const [[cwd, file], venv] = [project('.pth file'), folder()];
    const env = jobEnvironment();
    setUp(cwd, env, `${BIN}/python -m venv --without-pip --system-site-packages ${venv}`);
    const hook = `import runpy, sys, types; sys.modules['shop'] = shop = types.ModuleType('shop'); vars(shop).update(runpy.run_path(bytes.fromhex('${Buffer.from(path.join(cwd, file)).toString('hex')}').decode()))`;
    setUp(cwd, env, `echo "${hook}" > $(echo ${venv}/lib/*/site-packages)/shop.pth`);
    const args = [...flags, ...DIAGNOSE, '--', `${venv}/bin/python`, ...PYTEST.slice(2)];
    const result = await resultOf(write(cwd, { [file]: 'PRICE = 190\n' }), args, { env });
    expect(result.explanations).toMatchObject([
      { cause: 'UNKNOWN', stayed: [{ kind: 'loaded', path: file }] },
    ]);
  });

  test.concurrent('by uv', async () => {
    const [cwd, file] = project('uv');
    const env = jobEnvironment({ PATH: `${BIN}:${process.env.PATH}`, UV_OFFLINE: '1' });
    setUp(cwd, env, 'uv venv --system-site-packages; uv sync');
    await expectBothCauses(cwd, env, file, [...flags, '--', 'uv', 'run', ...PYTEST.slice(1)]);
  });

  once('in a virtualenv that only a script names', async () => {
    const [[cwd, file], venv] = [project('finder hook'), folder()];
    const env = jobEnvironment();
    setUp(
      cwd,
      env,
      `${BIN}/python -m venv --without-pip --system-site-packages ${venv}; ${venv}/bin/${PIP}`,
    );
    commit(write(cwd, { 'test.sh': `. ${venv}/bin/activate\npython -m pytest -q` }));
    const result = await resultOf(
      write(cwd, { [file]: 'PRICE = 190\n' }),
      [...flags, ...DIAGNOSE, '--', 'sh', 'test.sh'],
      { env },
    );
    expect(result.explanations).toMatchObject([{ cause: 'CHANGE', culprits: [file] }]);
  });
});

test.concurrent.each(['npm', 'pnpm', 'yarn'])('a workspace of %s with a build', async (tool) => {
  const lib = { name: 'lib', version: '1.0.0', main: 'dist/price.js' };
  const cwd = repository({
    ...IGNORE,
    'package.json': JSON.stringify({ private: true, workspaces: ['lib', 'app'] }),
    'pnpm-workspace.yaml': 'packages: [lib, app]',
    'lib/package.json': JSON.stringify(lib),
    'lib/price.js': price(90)['price.js'],
    'app/package.json': JSON.stringify({
      name: 'app',
      version: '1.0.0',
      dependencies: { lib: tool === 'pnpm' ? 'workspace:*' : '1.0.0' },
      scripts: { test: 'node --test' },
    }),
    'app/a.test.js': testOf('costs', "assert.equal(require('lib').price, 90);"),
  });
  const env = jobEnvironment({
    YARN_DISABLE_SELF_UPDATE_CHECK: 'true',
    pnpm_config_offline: 'true',
    pnpm_config_update_notifier: 'false',
  });
  env.PATH = `${path.join(TOOLS, 'wrappers/node_modules/.bin')}:${env.PATH}`;
  setUp(cwd, env, `${tool} install --offline`);
  const command = `mkdir -p ../lib/dist && cp ../lib/price.js ../lib/dist && ${tool} test`;
  await expectBothCauses(cwd, env, 'lib/price.js', [
    ...AUTO,
    '--working-directory',
    'app',
    '--build-command',
    `${tool} install --offline`,
    '--command',
    command,
  ]);
});

test.concurrent('a workspace of Go, which GOWORK names', async () => {
  const cwd = repository({
    'go.work': 'go 1.22\nuse ./lib\nuse ./app\n',
    'lib/go.mod': 'module lib\ngo 1.22\n',
    'lib/price.go': 'package lib\nconst Price = 90\n',
    'app/go.mod': 'module app\ngo 1.22\n',
    'app/a_test.go':
      'package app\nimport ("lib"; "testing")\nfunc TestPrice(t *testing.T) { if lib.Price != 90 { t.Fatal("wrong") } }\n',
  });
  const env = jobEnvironment({ GOWORK: path.join(cwd, 'go.work') });
  await expectBothCauses(cwd, env, 'lib/price.go', [...AUTO, '--', 'go', 'test', './app']);
});

test.concurrent.each([
  ['source', 'src/lib.rs', false],
  ['source, and a target folder elsewhere', 'src/lib.rs', true],
  ['data, found by a path that is compiled in', 'price', false],
])('a crate with changed %s', async (_, file, isShared) => {
  const cwd = repository({
    ...IGNORE,
    'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
    price: '90',
    'src/lib.rs': 'pub const PRICE: u32 = 90;\n',
    'tests/a.rs':
      '#[test]\nfn costs() { assert_eq!(shop::PRICE.to_string(), std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/price")).unwrap()); }\n',
  });
  const env = jobEnvironment(isShared && { CARGO_TARGET_DIR: folder() });
  await expectBothCauses(cwd, env, file, [...AUTO, '--', 'cargo', 'test'], {
    'benches/unbuilt.rs': '',
  });
});

test.concurrent("a gem of Bundler's, under `bundle exec`", async () => {
  const cwd = repository({
    ...IGNORE,
    Gemfile: "gem 'minitest'\ngem 'shop', path: 'shop'\n",
    'shop/shop.gemspec':
      "Gem::Specification.new('shop', '1') { |s| s.summary = 's'; s.authors = ['a'] }\n",
    'shop/lib/shop.rb': 'PRICE = 90\n',
    'a_test.rb':
      "require 'minitest/autorun'\nrequire 'shop'\nclass ATest < Minitest::Test\n  def test_price = assert_equal(90, PRICE)\nend\n",
  });
  const env = jobEnvironment({ BUNDLE_GEMFILE: path.join(cwd, 'Gemfile') });
  setUp(cwd, env, 'bundle install --local');
  await expectBothCauses(cwd, env, 'shop/lib/shop.rb', [
    ...AUTO,
    '--',
    'bundle',
    'exec',
    'ruby',
    'a_test.rb',
  ]);
});

test.concurrent.each(['process', 'workspace'])(
  "hooks in git's configuration do not fire on the gate's own calls, under `%s`",
  async (isolation) => {
    const [cwd, log] = [shop({ 'tax.js': '' }), path.join(folder(), 'log')];
    git(cwd, 'checkout', '-b', 'topic');
    commit(write(cwd, price(99)));
    const hook = `[hook "my.own"]\nevent = post-index-change\nevent = reference-transaction\ncommand = echo >> ${log}\n`;
    const env = jobEnvironment({
      HOME: folder({ '.gitconfig': hook }),
      PATH: `${TOOLS}/git/bin:${process.env.PATH}`,
    });
    write(cwd, { 'new.js': '' });
    const result = await resultOf(
      cwd,
      ['--isolation', isolation, ...DIAGNOSE, '--', 'grep', '-q', '90', 'price.js'],
      { env },
    );
    expect([result.cause, read(log)]).toEqual(['CHANGE', undefined]);
    setUp(cwd, env, 'git add new.js');
    expect(read(log)).toBeDefined();
  },
);
