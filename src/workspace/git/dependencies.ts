/** Files that say what to install, by ecosystem. A change to one outlives a swap of the files. */
const NAMES = [
  String.raw`.*\.lock[b]?|.*[.-]lock\.(?:json|ya?ml|hcl)|.*\.lockfile|\.gitmodules|\.tool-versions|\.?mise\.toml`,
  String.raw`package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.npmrc|\.yarnrc(?:\.yml)?|\.nvmrc|\.node-version|deno\.jsonc?|bunfig\.toml`,
  String.raw`.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|pylock\.(?:.*\.)?toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|pixi\.toml|uv\.toml|\.python-version`,
  String.raw`go\.(?:mod|sum|work|work\.sum)|Cargo\.toml|rust-toolchain(?:\.toml)?`,
  String.raw`Gemfile|gems\.(?:rb|locked)|.*\.gemspec|\.ruby-version|composer\.json`,
  String.raw`pom\.xml|.*\.gradle(?:\.kts)?|gradle(?:-wrapper)?\.properties|.*\.versions\.toml|.*\.sbt|deps\.edn|project\.clj`,
  String.raw`.*\.(?:cs|fs|vb)proj|Directory\.(?:Packages|Build)\.props|packages\.config|global\.json|nuget\.config|paket\.dependencies`,
  String.raw`Package\.(?:swift|resolved)|Podfile|pubspec\.yaml|mix\.exs|rebar\.config|.*\.cabal|cabal\.project(?:\.freeze)?|stack\.yaml|(?:Project|Manifest)\.toml`,
  String.raw`vcpkg\.json|conanfile\.(?:txt|py)|MODULE\.bazel|flake\.nix|build\.zig\.zon|cpanfile`,
];
const DEPENDENCY_FILE = new RegExp(`(?:^|/)(?:${NAMES.join('|').replaceAll('.*', '[^/]*')})$`, 'i');
/** pip's lists, and patches that are applied while installing. */
const IN_FOLDER = /(?:^|\/)(?:requirements\/[^/]+\.(?:txt|in)|patches\/[^/]+\.patch)$/;

export function isDependencyFile(file: string): boolean {
  return DEPENDENCY_FILE.test(file) || IN_FOLDER.test(file);
}
