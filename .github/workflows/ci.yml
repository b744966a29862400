name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: make lint test
        run: bash .ci/run
      - name: Fail if the Paper plugin was left out
        run: "! cat build/paper-left-out 2>/dev/null"

  # Runs once the repository's owner has accepted https://aka.ms/MinecraftEULA,
  # by setting the Actions variable MINECRAFT_EULA to true.
  paper:
    if: vars.MINECRAFT_EULA == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The version that the clients in e2e/ speak.
      MINECRAFT: 26.1.2
      EULA: ${{ vars.MINECRAFT_EULA }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Download Paper
        working-directory: ${{ runner.temp }}
        shell: bash
        run: |
          get() { curl --fail --silent --show-error --location --user-agent "parlor-ci ($GITHUB_SERVER_URL/$GITHUB_REPOSITORY)" "$@"; }
          get "https://fill.papermc.io/v3/projects/paper/versions/$MINECRAFT/builds" |
            jq 'map(select(.channel == "STABLE")) | max_by(.id).downloads["server:default"] // error("Paper has no stable build of \(env.MINECRAFT)")' >paper.json
          get --output paper.jar "$(jq -r .url paper.json)"
          echo "$(jq -r .checksums.sha256 paper.json)  paper.jar" | sha256sum --check
      - run: make e2e-paper PAPER_JAR="$RUNNER_TEMP/paper.jar"

  release:
    needs: [test, paper]
    # A Paper run that was skipped does not hold up a release, and one that failed does.
    if: ${{ !cancelled() && !failure() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: make dist
      - name: Check that the release is whole, and that the tag is its version
        run: |
          test -e dist/parlor-bridge.jar
          test "$(dist/parlor-linux-amd64 --version)" = "parlor version ${GITHUB_REF_NAME#v}"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
