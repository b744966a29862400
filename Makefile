# Needs Go, JDK 25, Maven, Node and make, and fetches everything else.

PORT = 25565
DATA = data
OPS =

JDK := $(shell sh scripts/find-jdk.sh)
export JAVA_HOME := $(JDK)

GOLANGCI_VERSION := v2.15.0
GOLANGCI := build/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := e2e/node_modules/.package-lock.json
GO_SOURCES := go.mod go.sum $(shell find internal pkg sidecar -type f ! -name '*_test.go' ! -path '*/testdata/*')
SERVER_SOURCES := $(wildcard bridge-plugin/pom.xml bridge-plugin/*/pom.xml) \
	$(shell find bridge-plugin/core/src/main bridge-plugin/standalone/src/main -type f)

need = $(if $(shell command -v $(1)),,$(error $(2) is not installed: get it from $(3)))
# A server that is running keeps the jar it opened.
install_jar = mkdir -p bin && cp $(1) bin/.$(notdir $(1)) && mv bin/.$(notdir $(1)) bin/$(notdir $(1))
closing_note = cat build/paper-left-out 2>/dev/null || true

.PHONY: build run demo test test-go test-java test-e2e bench-chess lint format clean has-go has-java has-node
.NOTPARALLEL:

build: bin/parlor has-java
	sh scripts/maven.sh -q -DskipTests package
	@$(call install_jar,bridge-plugin/standalone/target/parlor-standalone.jar)
	@[ -e build/paper-left-out ] || { $(call install_jar,bridge-plugin/paper/target/parlor-bridge.jar); }
	@echo Built: bin/*
	@$(closing_note)

run: bin/parlor bin/parlor-standalone.jar
	@exec "$(JDK)/bin/java" -jar bin/parlor-standalone.jar --port "$(PORT)" --data "$(DATA)" --world settlers_lobby \
		$(if $(OPS),--ops "$(OPS)") --sidecar bin/parlor --setup "chess board create spawn standard 17 63 12 south"

demo: bin/parlor bin/parlor-standalone.jar $(NODE_MODULES)
	@cd e2e && npm run --silent demo

test: test-go test-java test-e2e
	@$(closing_note)

test-go: has-go
	go test -race ./...

# The Java tests talk to the NATS server that go.mod pins.
test-java: has-go has-java
	@go tool -n nats-server >/dev/null
	sh scripts/maven.sh verify

test-e2e: bin/parlor bin/parlor-standalone.jar $(NODE_MODULES)
	cd e2e && npm test

# See docs/chess-computer.md for ARGS. Debian puts stockfish in /usr/games.
bench-chess: has-go
	PATH="$$PATH:/usr/games" go run ./pkg/chesscraft/computer/benchmark $(ARGS)

lint: has-java $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run
	sh scripts/maven.sh -Plint test-compile
	cd e2e && npm run --silent lint
	@$(closing_note)

format: has-java $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) fmt
	sh scripts/maven.sh -q spotless:apply
	cd e2e && npm run --silent format

clean:
	rm -rf bin build bridge-plugin/*/target e2e/node_modules

bin/parlor: $(GO_SOURCES) | has-go
	go build -o $@ ./sidecar/cmd/parlor
	@touch $@

bin/parlor-standalone.jar: $(SERVER_SOURCES) | has-java
	cd bridge-plugin && mvn -B -q -pl core,standalone -DskipTests package
	@$(call install_jar,bridge-plugin/standalone/target/parlor-standalone.jar)

$(GOLANGCI): | has-go
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_MODULES): e2e/package-lock.json | has-node
	cd e2e && npm ci --loglevel=error

has-go:
	@: $(call need,go,Go 1.26,https://go.dev/dl)

has-java:
	@: $(if $(JDK),,$(error JDK 25 was not found: get it from https://adoptium.net or set JAVA_HOME))
	@: $(call need,mvn,Maven,https://maven.apache.org)

has-node:
	@: $(call need,node,Node 20 or later,https://nodejs.org)$(call need,npm,npm,https://nodejs.org)
