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
          files: ["**/pkg/game/{inbox,menu,rewards,standings,tournament}/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/game$, github.com/parlormc/parlor/pkg/phrase]
        lobby:
          files: ["**/pkg/game/lobby/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/parlormc/parlor/pkg/game$
            - github.com/parlormc/parlor/pkg/game/menu
            - github.com/parlormc/parlor/pkg/phrase
            - github.com/parlormc/parlor/pkg/voxel
        leaderboard:
          files: ["**/pkg/game/leaderboard/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/parlormc/parlor/pkg/game$
            - github.com/parlormc/parlor/pkg/game/inbox
            - github.com/parlormc/parlor/pkg/game/standings
            - github.com/parlormc/parlor/pkg/game/web
            - github.com/parlormc/parlor/pkg/phrase
        web-pages:
          files: ["**/pkg/game/web/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/game$, github.com/parlormc/parlor/pkg/game/standings]
        results:
          files: ["**/internal/results/**"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/internal/sqlite, github.com/parlormc/parlor/pkg/game]
        gettext:
          files: ["**/internal/po/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/leonelquinteros/gotext]
        sqlite-driver:
          files: [$all, "!**/internal/sqlite/**"]
          list-mode: lax
          deny:
            - { pkg: modernc.org, desc: only package sqlite knows the driver }
        engine-and-test-kit:
          files: ["**/internal/engine/**", "**/internal/site/**", "**/pkg/game/gametest/**"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/agnivade/levenshtein
            - github.com/parlormc/parlor/internal/engine
            - github.com/parlormc/parlor/internal/po
            - github.com/parlormc/parlor/internal/results
            - github.com/parlormc/parlor/internal/site
            - github.com/parlormc/parlor/internal/textfile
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
          # That test drives the engine itself, since gametest runs one thing at a time.
          files: ["**/pkg/chesscraft/**", "!**/pkg/chesscraft/concurrent_test.go"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/internal/sqlite
            - github.com/parlormc/parlor/pkg/chesscraft
            - github.com/parlormc/parlor/pkg/game
            - github.com/parlormc/parlor/pkg/phrase
            - github.com/parlormc/parlor/pkg/stylecfg
            - github.com/parlormc/parlor/pkg/voxel
          deny:
            - { pkg: github.com/parlormc/parlor, desc: a game imports neither the sidecar nor another game }
            - { pkg: github.com/nats-io, desc: only the sidecar speaks NATS }
        # Within chess: root → mainmenu, pages → commands and rooms → queue → venue → match → history → chat.
        chess-commands-and-rooms:
          files:
            - "**/pkg/chesscraft/internal/play/**"
            - "**/pkg/chesscraft/internal/club/**"
            - "**/pkg/chesscraft/internal/boards/**"
            - "**/pkg/chesscraft/internal/tables/**"
            - "**/pkg/chesscraft/internal/tournaments/**"
            - "**/pkg/chesscraft/internal/review/**"
            - "**/pkg/chesscraft/internal/puzzles/**"
            - "**/pkg/chesscraft/internal/queue/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft/internal/queue
            - github.com/parlormc/parlor/pkg/chesscraft/internal/venue
            - github.com/parlormc/parlor/pkg/chesscraft/internal/match
            - github.com/parlormc/parlor/pkg/chesscraft/internal/history
            - github.com/parlormc/parlor/pkg/chesscraft/internal/confirm
            - github.com/parlormc/parlor/pkg/chesscraft/internal/terrain
            - github.com/parlormc/parlor/pkg/chesscraft/internal/chat
            - github.com/parlormc/parlor/pkg/chesscraft/internal/perm
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal, desc: only the root, its menu and its pages know these }
        chess-menu-and-pages:
          files: ["**/pkg/chesscraft/internal/mainmenu/**", "**/pkg/chesscraft/internal/pages/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal/boards, desc: these know a board only as a venue }
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal/tables, desc: these know a table only as a venue }
        chess-venue:
          files: ["**/pkg/chesscraft/internal/venue/**"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft/internal/match
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal, desc: a venue is a board or a table without knowing which }
        chess-match:
          files: ["**/pkg/chesscraft/internal/match/**"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft/internal/match
            - github.com/parlormc/parlor/pkg/chesscraft/internal/history
            - github.com/parlormc/parlor/pkg/chesscraft/internal/chat
            - github.com/parlormc/parlor/pkg/chesscraft/internal/perm
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal, desc: a match knows only its Venue interface }
        chess-history:
          files: ["**/pkg/chesscraft/internal/history/**"]
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft/internal/chat
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal, desc: results know no match or room }
        chess-leaves:
          files:
            - "**/pkg/chesscraft/internal/confirm/**"
            - "**/pkg/chesscraft/internal/terrain/**"
            - "**/pkg/chesscraft/internal/chat/**"
            - "**/pkg/chesscraft/internal/perm/**"
            - "**/pkg/chesscraft/board/**"
            - "**/pkg/chesscraft/table/**"
            - "**/pkg/chesscraft/puzzle/**"
            - "**/pkg/chesscraft/computer/**"
          list-mode: lax
          allow:
            - github.com/parlormc/parlor/pkg/chesscraft/internal/programtest
          deny:
            - { pkg: github.com/parlormc/parlor/pkg/chesscraft/internal, desc: these are at the bottom }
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
        settlers-hexmap:
          files: ["**/pkg/catan/internal/hexmap/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/parlormc/parlor/pkg/catan/rules, golang.org/x/image]
        rules:
          files: ["**/rules/**", "!$test"]
          list-mode: lax
          allow: [github.com/parlormc/parlor/pkg/phrase]
          deny:
            - { pkg: github.com/parlormc/parlor, desc: rules know nothing of Minecraft or of Parlor }
        java-generator:
          files: [$all, "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/parlormc/parlor/sidecar/internal/wire/javagen, desc: only the wire's tests generate Java }
        chess-library:
          files: [$all, "!**/pkg/chesscraft/rules/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/corentings/chess, desc: only the rules package knows the chess library }
        sidecar:
          # The lobby's test runs the games that it is built from.
          files: ["**/sidecar/*.go", "!**/e2e/**", "!**/hub/hub_test.go", "**/sidecar/cli/**", "**/sidecar/internal/**"]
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
