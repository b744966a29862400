# Needs Go, JDK 25, Maven, Node and make, and fetches everything else.

PORT = 25565
DATA = data
OPS =
RCON_PORT =
DIST = dist
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
SCENARIOS = test/*.test.ts
SEED = 1
PAPER_TESTS = paper/tour.test.ts test/selftest.test.ts

# The race detector is kept to the packages whose tests run goroutines, and off the tests that copy megabytes.
CONCURRENT = ./internal/engine ./internal/results ./pkg/chesscraft/computer ./pkg/stylecfg ./sidecar ./sidecar/cli \
	./sidecar/internal/rcon ./sidecar/internal/scene ./sidecar/internal/selftest ./sidecar/internal/store/...
BULKY = EveryCopy|ALargeFile
RACE = -race '-gcflags=modernc.org/...=-d=checkptr=0'

JDK := $(shell sh scripts/find-jdk.sh)
export JAVA_HOME := $(JDK)

HOST := $(shell go env GOHOSTOS 2>/dev/null)-$(shell go env GOHOSTARCH 2>/dev/null)
GOLANGCI_VERSION := v2.15.0
GOLANGCI := build/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := e2e/node_modules/.package-lock.json
GO_SOURCES := go.mod go.sum $(shell find internal pkg sidecar -type f ! -name '*_test.go' ! -path '*/testdata/*')
SERVER_SOURCES := LICENSE NOTICES.txt $(wildcard bridge-plugin/pom.xml bridge-plugin/*/pom.xml) \
	$(shell find bridge-plugin/core/src/main bridge-plugin/standalone/src/main -type f)
NEIGHBOUR_SOURCES := $(wildcard bridge-plugin/standalone/src/test/java/io/github/parlormc/bridge/standalone/Neighbour*.java)

need = $(if $(shell command -v $(1)),,$(error $(2) is not installed: get it from $(3)))
sidecar = build/sidecar/$(1)/parlor$(if $(filter windows-%,$(1)),.exe)
compile = CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
	go build -trimpath -buildvcs=false -ldflags=-s -o $@ ./sidecar/cmd/parlor && touch $@
bundle = sh scripts/bundle.sh
closing_note = cat build/paper-left-out 2>/dev/null || true
browser_note = [ -n "$$CHROMIUM" ] || command -v chromium >/dev/null || \
	echo "The website's tests in a browser were left out: put chromium on the PATH, or name the program in CHROMIUM."

.PHONY: build dist run demo test test-go test-java test-e2e e2e-paper chaos soak bench bench-chess lint format notices clean has-go has-java has-node
ifndef TOGETHER
.NOTPARALLEL:
endif

build: bin/parlor has-java
	sh scripts/maven.sh -q -DskipTests package
	@$(bundle) bridge-plugin/standalone/target/parlor-standalone.jar build/parlor-standalone.jar
	@$(bundle) build/parlor-standalone.jar bin/parlor-standalone.jar $(HOST)
	@[ -e build/paper-left-out ] || $(bundle) bridge-plugin/paper/target/parlor-bridge.jar bin/parlor-bridge.jar
	@[ -e build/paper-left-out ] || $(bundle) bin/parlor-bridge.jar bin/parlor-bridge-$(HOST).jar $(HOST)
	@echo Built: bin/*
	@$(closing_note)

dist: $(foreach platform,$(PLATFORMS),$(call sidecar,$(platform))) has-java
	sh scripts/maven.sh -q -DskipTests package
	sh scripts/dist.sh "$(DIST)" $(PLATFORMS)
	@echo Built: "$(DIST)"/*
	@$(closing_note)

run: bin/parlor bin/parlor-standalone.jar
	@exec "$(JDK)/bin/java" -jar bin/parlor-standalone.jar --port "$(PORT)" --data "$(DATA)" \
		$(if $(OPS),--ops "$(OPS)") $(if $(RCON_PORT),--rcon-port "$(RCON_PORT)")

demo: bin/parlor bin/parlor-standalone.jar $(NODE_MODULES)
	@cd e2e && npm run --silent demo

# The end-to-end tests come last, since one of them builds in Maven's folders.
test:
	$(MAKE) -j2 TOGETHER=1 test-go test-java
	$(MAKE) test-e2e
	@$(closing_note)

test-go: has-go
	go test $(filter-out $(shell go list $(CONCURRENT)),$(shell go list ./...))
	go test $(RACE) -skip '$(BULKY)' $(CONCURRENT)
	go test -run '$(BULKY)' ./internal/results ./sidecar/internal/store/local
	go test $(RACE) -run AtOnce ./pkg/chesscraft
	go test -C examples/connectfour ./...

# The Java tests talk to the NATS server that go.mod pins.
test-java: has-go has-java
	@go tool -n nats-server >/dev/null
	sh scripts/maven.sh -T2 verify

test-e2e: bin/parlor build/standalone.jsa build/neighbour.jar build/chaos-sidecar $(NODE_MODULES)
	cd e2e && PARLOR_TEST_SEED="$(SEED)" PARLOR_TEST_LAG="$(LAG)" npm run scenarios -- $(SCENARIOS)
	@$(browser_note)

# See docs/contributors/testing.md. The tests themselves refuse to start without the EULA.
e2e-paper: build $(NODE_MODULES)
	@: $(if $(PAPER_JAR),,$(error Name a Paper 26.1.2 server: make e2e-paper PAPER_JAR=paper.jar))
	cd e2e && PAPER_JAR="$(if $(filter /%,$(firstword $(PAPER_JAR))),,$(CURDIR)/)$(PAPER_JAR)" \
		PAPER_PLUGIN="$(CURDIR)/bin/parlor-bridge-$(HOST).jar" npm run scenarios -- $(PAPER_TESTS)

# See docs/contributors/testing.md for ARGS.
chaos: build/standalone.jsa build/neighbour.jar build/chaos-sidecar $(NODE_MODULES)
	@cd e2e && node --max-semi-space-size=64 --import tsx chaos/main.ts $(ARGS)

soak: bin/parlor-standalone.jar $(NODE_MODULES)
	cd e2e && PARLOR_SOAK_MATCHES=100 npm run scenarios -- test/soak.test.ts

# See docs/contributors/speed.md for ARGS.
bench: bin/parlor bin/parlor-standalone.jar $(NODE_MODULES)
	@cd e2e && node --import tsx bench/main.ts $(ARGS)

# See docs/contributors/testing.md for ARGS. Debian puts stockfish in /usr/games.
bench-chess: has-go
	PATH="$$PATH:/usr/games" go run ./pkg/chesscraft/computer/benchmark $(ARGS)

lint: has-java $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run
	cd examples/connectfour && ../../$(GOLANGCI) run
	sh scripts/maven.sh -Plint test-compile
	cd e2e && npm run --silent lint
	@$(closing_note)

format: has-java $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) fmt
	sh scripts/maven.sh -q spotless:apply
	cd e2e && npm run --silent format

notices: has-go
	mkdir -p build && go run ./internal/notices >build/NOTICES.txt && mv build/NOTICES.txt .

clean:
	rm -rf bin build dist bridge-plugin/*/target e2e/node_modules

build/sidecar/%/parlor: $(GO_SOURCES) | has-go
	$(compile)

build/sidecar/%/parlor.exe: $(GO_SOURCES) | has-go
	$(compile)

bin/parlor: $(call sidecar,$(HOST))
	@mkdir -p bin && cp $< $@.new && mv $@.new $@

build/chaos-sidecar: $(GO_SOURCES) $(wildcard e2e/chaos/sidecar/*.go) | has-go
	CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags=-s -o $@ ./e2e/chaos/sidecar && touch $@

build/parlor-standalone.jar: $(SERVER_SOURCES) | has-java
	cd bridge-plugin && mvn -B -q -pl core,standalone -DskipTests package
	@$(bundle) bridge-plugin/standalone/target/parlor-standalone.jar $@

bin/parlor-standalone.jar: build/parlor-standalone.jar $(call sidecar,$(HOST))
	@$(bundle) $< $@ $(HOST)

# The classes that the server loads as it starts, which spares each of the tests' servers half a second.
build/standalone.jsa: bin/parlor-standalone.jar
	echo stop | "$(JDK)/bin/java" -XX:+UseSerialGC -XX:ArchiveClassesAtExit=$@ -jar $< --port 0 --data build/jsa-data --sidecar none >build/jsa.log
	rm -rf build/jsa-data

# The plugin that the end-to-end tests run beside the bridge.
build/neighbour.jar: build/parlor-standalone.jar $(NEIGHBOUR_SOURCES)
	rm -rf build/neighbour && "$(JDK)/bin/javac" -cp $< -d build/neighbour $(NEIGHBOUR_SOURCES)
	"$(JDK)/bin/jar" --create --file $@ -C build/neighbour .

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
