version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gochecknoinits
    - gocritic
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: cmd → games and sidecar → game → voxel.
    depguard:
      rules:
        voxel:
          files: ["**/pkg/voxel/**", "**/pkg/phrase/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/phrase]
        game-api:
          files: ["**/pkg/game/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/phrase, github.com/parlormc/parlor/pkg/voxel]
        shared-packages:
          files: ["**/pkg/game/{lobby,menu,rewards,standings}/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/game$, github.com/parlormc/parlor/pkg/phrase]
        results:
          files: ["**/internal/results/**"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/internal/sqlite, github.com/parlormc/parlor/pkg/game]
        sqlite-driver:
          files: [$all, "!**/internal/sqlite/**"]
          list-mode: lax
          deny:
            - { pkg: modernc.org, desc: only package sqlite knows the driver }
        engine-and-test-kit:
          files: ["**/internal/engine/**", "**/pkg/game/gametest/**"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/parlormc/parlor/internal/engine
            - github.com/parlormc/parlor/internal/results
            - github.com/parlormc/parlor/pkg/game
            - github.com/parlormc/parlor/pkg/phrase
            - github.com/parlormc/parlor/pkg/voxel
        styles:
          files: ["**/pkg/stylecfg/**"]
          list-mode: lax
          allow: [github.com/parlormc/parlor/internal/yamlfile, github.com/parlormc/parlor/pkg/stylecfg, github.com/parlormc/parlor/pkg/voxel]
          deny:
            - { pkg: github.com/parlormc/parlor, desc: styles know only voxel }
            - { pkg: github.com/nats-io, desc: only the sidecar speaks NATS }
        chess:
          files: ["**/pkg/chesscraft/**"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft
            - github.com/parlormc/parlor/pkg/game
            - github.com/parlormc/parlor/pkg/phrase
            - github.com/parlormc/parlor/pkg/stylecfg
            - github.com/parlormc/parlor/pkg/voxel
          deny:
            - { pkg: github.com/parlormc/parlor, desc: a game imports neither the sidecar nor another game }
            - { pkg: github.com/nats-io, desc: only the sidecar speaks NATS }
        settlers:
          files: ["**/pkg/catan/**"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/catan
            - github.com/parlormc/parlor/pkg/game
            - github.com/parlormc/parlor/pkg/phrase
            - github.com/parlormc/parlor/pkg/voxel
          deny:
            - { pkg: github.com/parlormc/parlor, desc: a game imports neither the sidecar nor another game }
            - { pkg: github.com/nats-io, desc: only the sidecar speaks NATS }
        settlers-bots:
          files: ["**/pkg/catan/bots/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/catan/rules, github.com/parlormc/parlor/pkg/phrase]
        rules:
          files: ["**/rules/**", "!$test"]
          list-mode: lax
          allow: [github.com/parlormc/parlor/pkg/phrase]
          deny:
            - { pkg: github.com/parlormc/parlor, desc: rules know nothing of Minecraft or of Parlor }
        chess-library:
          files: [$all, "!**/pkg/chesscraft/rules/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/corentings/chess, desc: only the rules package knows the chess library }
        sidecar:
          files: ["**/sidecar/*.go", "!**/e2e/**", "**/sidecar/cli/**", "**/sidecar/internal/**"]
          list-mode: lax
          allow: [github.com/parlormc/parlor/pkg/game, github.com/parlormc/parlor/pkg/phrase, github.com/parlormc/parlor/pkg/voxel]
          deny:
            - { pkg: github.com/parlormc/parlor/pkg, desc: the sidecar imports no game }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/parlormc/parlor]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
