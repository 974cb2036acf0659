SHELL := bash
.DEFAULT_GOAL := help

# Tools install themselves on first use. The version is in the path, so a new pin installs anew.
TOOLS ?= $(CURDIR)/.tools
TEMPL_VERSION := $(shell awk '$$1 == "github.com/a-h/templ" { print $$2 }' go.mod)
GOLANGCI_LINT := golangci-lint@v2.12.2/golangci-lint
SQLC := sqlc@v1.31.1/sqlc
TEMPL := templ@$(TEMPL_VERSION)/templ
TSC := typescript@5.9.3/node_modules/.bin/tsc
AXE := axe-core@4.11.0/node_modules/axe-core/axe.min.js
ANVIL := anvil@1.7.1/anvil
WEED := seaweedfs@4.18/bin/weed
BUNDLED := three@0.188.0 @types/three@0.188.0 meshoptimizer@1.3.0 esbuild@0.28.2
MCP_CLIENTS := @modelcontextprotocol/sdk@1.32.3 @modelcontextprotocol/conformance@0.1.16

SQLC_CONFIG := $(firstword $(wildcard storage/sqlc.yaml sqlc.yaml))
PACKAGES := ./... ./.ci/testreport
# Optional: it makes the HEIC decoder use its embedded libheif even where the system has one.
TAGS := -tags nodynamic

# $(call is_set,NAME) succeeds when NAME has a value in the environment or in .env, which the program loads itself.
is_set = { [ -n "$${$(1)}" ] || grep -Eqs "^\s*(export\s+)?$(1)\s*[=:]\s*[\"']?[^\"'[:space:]\#]" .env; }
# $(call release,TOOL) is the name@version that starts a tool's path.
release = $(firstword $(subst /, ,$(1)))
# $(call go_install,TOOL,FOLDER) builds a missing tool from the command of that name in a module's folder.
go_install = [ -x "$(TOOLS)/$(1)" ] || (set -x; GOBIN="$(TOOLS)/$(call release,$(1))" go install $(2)/$(call release,$(1)))

# $(call npm_install,FOLDER,PACKAGES) installs into a folder of its own among the tools.
npm_install = npm install --prefix "$(TOOLS)/$(1)" --ignore-scripts --no-audit --no-fund --loglevel error $(2)
# $(call npm_pin,FOLDER,PACKAGES) installs them unless the folder has just those versions.
npm_pin = [ "$$(cat "$(TOOLS)/$(1)/pins" 2>/dev/null)" = "$(2)" ] || { $(call npm_install,$(1),$(2)) && echo "$(2)" >"$(TOOLS)/$(1)/pins"; }
# $(call offer,NAME,TOOL) tells the tests where a tool is, if it has been installed.
offer = [ ! -e "$(TOOLS)/$(2)" ] || export $(1)="$(TOOLS)/$(2)";
TEST_TOOLS = $(call offer,LINGXI_TEST_AXE,$(AXE)) $(call offer,LINGXI_TEST_ANVIL,$(ANVIL)) $(call offer,LINGXI_TEST_WEED,$(WEED)) \
	LINGXI_TEST_TOOLS="$(TOOLS)"

.PHONY: help run build test drill bench fuzz generate bundle lint lint-go lint-scripts lint-generated lint-bundle lint-modules

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-11s %s\n", $$1, $$2 }' Makefile

run: ## Start the server, or the demo when FEISHU_APP_ID is not set
	@if $(call is_set,FEISHU_APP_ID); then command=serve; else command=demo; fi; \
	exec go run $(TAGS) ./cmd/lingxi $$command

build: ## Build ./lingxi
	go build $(TAGS) -o lingxi ./cmd/lingxi

# Many tests wait for a browser, a server or the queue, so more run at once than there are cores, and the longest
# packages start first. Vetting is left to the linter.
TEST_JOBS := $(shell echo $$((2 * $$(getconf _NPROCESSORS_ONLN))))
TEST_FLAGS := -json -timeout 40m -vet=off -p $(TEST_JOBS) -parallel $(TEST_JOBS)
LONGEST := ./web ./cmd/lingxi ./bot ./backend

test: ## Run the tests, and say why any were skipped (RACE=1 finds races, NO_SKIPS=1 fails on a skip)
	@set -o pipefail; \
	$(TEST_TOOLS) go test $(TAGS) $(TEST_FLAGS) $(if $(filter 1,$(RACE)),-race) $(LONGEST) $(PACKAGES) | \
		go run ./.ci/testreport $(if $(filter 1,$(NO_SKIPS)),-no-skips)

drill: ## Kill the server 100 times under load, and check that nothing is lost or doubled (KILLS=, SEED=)
	LINGXI_TEST_KILLS=$(or $(KILLS),100) LINGXI_TEST_SEED=$(or $(SEED),$$RANDOM) \
		go test $(TAGS) -count 1 -timeout 2h -v -run TestKillsUnderLoad ./cmd/lingxi

bench: build ## Measure speed and memory against their targets (ARGS=-h lists the options)
	@go run $(TAGS) ./cmd/lingxi/internal/bench $(ARGS)

fuzz: ## Fuzz each parser, starting from its seeds, for 30 seconds (FUZZTIME=)
	@git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		echo "$$name"; \
		go test $(TAGS) -run '^$$' -fuzz "^$$name$$" -fuzztime $(or $(FUZZTIME),30s) "./$$(dirname "$$file")" </dev/null || exit; \
	done

generate: tool-sqlc tool-templ ## Regenerate the queries, the templates and all else that is generated
	$(if $(SQLC_CONFIG),"$(TOOLS)/$(SQLC)" generate -f $(SQLC_CONFIG))
	"$(TOOLS)/$(TEMPL)" generate -log-level warn
	go generate ./...

bundle: tool-bundled ## Rebuild three.js and the mesh simplifier from their pinned packages (needs npm)
	.ci/bundle "$(TOOLS)/bundled/node_modules" .

lint: lint-go lint-scripts lint-generated lint-bundle lint-modules ## Check Go, browser scripts, templates, generated code and go.mod

# The linter's cache names files by their full path. Given an entry from a checkout that is gone, it stops skipping
# generated files, so each checkout gets a cache of its own.
lint-go: tool-golangci-lint
	GOLANGCI_LINT_CACHE="$(TOOLS)/lint-cache/$$(pwd -P | cksum | cut -d ' ' -f 1)" \
		"$(TOOLS)/$(GOLANGCI_LINT)" run --allow-parallel-runners $(PACKAGES)

lint-scripts: tool-tsc tool-bundled
	.ci/check-scripts "$(TOOLS)/$(TSC)" "$(TOOLS)/bundled/node_modules"

lint-generated: tool-sqlc tool-templ
	.ci/check-generated "$(TOOLS)" "$(TOOLS)/$(TEMPL)"

lint-bundle: tool-bundled
	.ci/bundle "$(TOOLS)/bundled/node_modules" "$(TOOLS)/bundled/built"
	@cd "$(TOOLS)/bundled/built" && find . -type f | while read -r file; do \
		cmp "$$file" "$(CURDIR)/$$file" || { echo "Run make bundle." >&2; exit 1; }; \
	done

lint-modules:
	go mod tidy -diff

# These test for the file themselves, because make cannot name a target whose path holds a space.
.PHONY: tool-golangci-lint tool-sqlc tool-templ tool-tsc tool-bundled test-tools tool-axe tool-mcp tool-anvil tool-weed

tool-golangci-lint:
	@$(call go_install,$(GOLANGCI_LINT),github.com/golangci/golangci-lint/v2/cmd)

tool-sqlc:
	@$(call go_install,$(SQLC),github.com/sqlc-dev/sqlc/cmd)

tool-templ:
	@$(call go_install,$(TEMPL),github.com/a-h/templ/cmd)

tool-tsc:
	@[ -x "$(TOOLS)/$(TSC)" ] || $(call npm_install,$(call release,$(TSC)),$(call release,$(TSC)))

tool-bundled:
	@$(call npm_pin,bundled,$(BUNDLED))

test-tools: tool-axe tool-mcp tool-anvil tool-weed ## Install the programs without which some tests skip (needs npm and micromamba)

tool-axe:
	@[ -e "$(TOOLS)/$(AXE)" ] || $(call npm_install,$(call release,$(AXE)),$(call release,$(AXE)))

tool-mcp:
	@$(call npm_pin,mcp,$(MCP_CLIENTS))

# Foundry publishes one npm package for each platform.
tool-anvil:
	@[ -x "$(TOOLS)/$(ANVIL)" ] || { package=@foundry-rs/anvil-$$(go env GOOS)-$$(go env GOARCH) release=$(call release,$(ANVIL)); \
		$(call npm_install,$$release,$$package@$${release#*@}) && \
		install "$(TOOLS)/$$release/node_modules/$$package/bin/anvil" "$(TOOLS)/$(ANVIL)"; }

tool-weed:
	@[ -x "$(TOOLS)/$(WEED)" ] || micromamba create -q -y -p "$(TOOLS)/$(call release,$(WEED))" -c conda-forge $(subst @,=,$(call release,$(WEED)))
