name: Release
on:
  release:
    types: [released]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm ci
      - run: bash .ci/check-dist
      - run: npm test
      - run: npm run test:long

  major-tag:
    needs: verify
    environment: release # holds RELEASE_TOKEN
    runs-on: ubuntu-latest
    permissions:
      contents: write # to move the tag
    steps:
      - name: Point the major tag at this release
        env:
          # GitHub refuses the job's own token a tag on a commit whose workflow files differ from
          # the branches' heads. RELEASE_TOKEN, if set, needs write access to contents and workflows.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          api="repos/$GITHUB_REPOSITORY/git"
          if gh api "$api/ref/tags/$major" --silent; then
            gh api --method PATCH "$api/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "$api/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi || {
            echo "::error::Could not move $major. After a 403, set the RELEASE_TOKEN secret and re-run, or run: git push --force origin $GITHUB_SHA:refs/tags/$major"
            exit 1
          }
