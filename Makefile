SHELL := bash
.DEFAULT_GOAL := help

# Tools install themselves on first use. The version is in the path, so a new pin installs anew.
TOOLS ?= $(CURDIR)/.tools
TEMPL_VERSION := $(shell awk '$$1 == "github.com/a-h/templ" { print $$2 }' go.mod)
GOLANGCI_LINT := golangci-lint@v2.12.2/golangci-lint
SQLC := sqlc@v1.31.1/sqlc
TEMPL := templ@$(TEMPL_VERSION)/templ
TSC := typescript@5.9.3/node_modules/.bin/tsc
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

.PHONY: help run build test generate lint lint-go lint-scripts lint-generated lint-modules

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

run: ## Start the server, or the demo when FEISHU_APP_ID is not set
	@$(call is_set,LINGXI_DATA) || export LINGXI_DATA=storage/data; \
	if $(call is_set,FEISHU_APP_ID); then command=serve; else command=demo; fi; \
	exec go run $(TAGS) ./cmd/lingxi $$command

build: ## Build ./lingxi
	go build $(TAGS) -o lingxi ./cmd/lingxi

test: ## Run the tests and list the skipped ones (RACE=1 finds races, NO_SKIPS=1 fails on a skip)
	@set -o pipefail; \
	LINGXI_TEST_TOOLS="$(TOOLS)" go test $(TAGS) -json -timeout 40m $(if $(filter 1,$(RACE)),-race) $(PACKAGES) | \
		go run ./.ci/testreport $(if $(filter 1,$(NO_SKIPS)),-no-skips)

generate: tool-sqlc tool-templ ## Regenerate the queries, the templates and all else that is generated
	$(if $(SQLC_CONFIG),"$(TOOLS)/$(SQLC)" generate -f $(SQLC_CONFIG))
	"$(TOOLS)/$(TEMPL)" generate -log-level warn
	go generate ./...

lint: lint-go lint-scripts lint-generated lint-modules ## Check Go, browser scripts, templates, generated code and go.mod

lint-go: tool-golangci-lint
	"$(TOOLS)/$(GOLANGCI_LINT)" run --allow-parallel-runners $(PACKAGES)

lint-scripts: tool-tsc
	.ci/check-scripts "$(TOOLS)/$(TSC)"

lint-generated: tool-sqlc tool-templ
	.ci/check-generated "$(TOOLS)" "$(TOOLS)/$(TEMPL)"

lint-modules:
	go mod tidy -diff

# These test for the file themselves, because make cannot name a target whose path holds a space.
.PHONY: tool-golangci-lint tool-sqlc tool-templ tool-tsc tool-mcp

tool-golangci-lint:
	@$(call go_install,$(GOLANGCI_LINT),github.com/golangci/golangci-lint/v2/cmd)

tool-sqlc:
	@$(call go_install,$(SQLC),github.com/sqlc-dev/sqlc/cmd)

tool-templ:
	@$(call go_install,$(TEMPL),github.com/a-h/templ/cmd)

tool-tsc:
	@[ -x "$(TOOLS)/$(TSC)" ] || \
		npm install --prefix "$(TOOLS)/$(call release,$(TSC))" --ignore-scripts --no-audit --no-fund $(call release,$(TSC))

tool-mcp: ## Install the official MCP client and conformance suite, without which two tests skip
	@[ "$$(cat "$(TOOLS)/mcp/pins" 2>/dev/null)" = "$(MCP_CLIENTS)" ] || { \
		npm install --prefix "$(TOOLS)/mcp" --ignore-scripts --no-audit --no-fund --loglevel error $(MCP_CLIENTS) && \
		echo "$(MCP_CLIENTS)" >"$(TOOLS)/mcp/pins"; }
