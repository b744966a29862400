name: Tools
description: Installs Go, the JDK and Node. The runner has Maven and make.

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: "25"
        cache: maven
    - uses: actions/setup-node@v5
      with:
        node-version: "22"
        cache: npm
        cache-dependency-path: e2e/package-lock.json
