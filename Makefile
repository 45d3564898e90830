VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
TARGETS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
LINT := go tool -modfile=tools/go.mod golangci-lint
FUZZTIME ?= 30s
WALK ?= .

.PHONY: help engine run demo test walk lint format contract examples fuzz bench screenshots release-test site dist dist-test

help: ## List these chores
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-12s %s\n", $$1, $$2 }' Makefile

engine: ## Build the phone's engine, if the Go in it has changed
	go generate ./...

run: engine ## Serve on :8080
	go run ./cmd/api

demo: engine ## Serve a sample league that is thrown away afterward
	go run ./cmd/api --demo

test: engine ## Run every test
	go test -timeout 30m ./...

walk: engine node_modules ## Inspect every screen in every look, or those whose names match WALK (needs Chromium)
	WALK='$(WALK)' go test ./internal/web -count=1 -timeout 30m -run TestEveryScreen

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

tools/contract/node_modules: tools/contract/package-lock.json
	npm ci --no-audit --no-fund --prefix tools/contract
	@touch $@

examples/score/node_modules: examples/score/package-lock.json
	npm ci --no-audit --no-fund --prefix examples/score
	@touch $@

examples: examples/score/node_modules ## Build the examples on generated clients, and run them against the server
	go test ./examples

contract: tools/contract/node_modules ## Generate the page's types from openapi.yaml
	node tools/contract/generate.js

lint: node_modules tools/contract/node_modules ## Check formatting, lint the Go, the page and the examples, and type-check the page
	$(LINT) fmt --diff
	$(LINT) run
	CGO_ENABLED=0 $(LINT) run ./internal/store
	lint=$$(go tool -modfile=tools/go.mod -n golangci-lint) && GOOS=js GOARCH=wasm "$$lint" run ./cmd/engine
	go generate -C examples/chat ./...
	lint=$$(go tool -modfile=tools/go.mod -n golangci-lint) && cd examples/chat && "$$lint" run
	node tools/contract/generate.js --check
	node tools/contract/check-requests.js
	npm run -s lint
	npm run -s types

format: node_modules ## Format the Go and the page
	$(LINT) fmt
	npm run -s format

fuzz: ## Fuzz each reader of outside input for FUZZTIME
	go test ./internal/cards -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME)
	go test ./internal/sentences -run '^$$' -fuzz FuzzAnswer -fuzztime $(FUZZTIME)
	go test ./internal/games -run '^$$' -fuzz FuzzEntries -fuzztime $(FUZZTIME)
	go test ./internal/games -run '^$$' -fuzz FuzzRulings -fuzztime $(FUZZTIME)
	go test ./internal/spreadsheet/scoresheet -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZTIME)

bench: engine ## Measure the real server on loopback (needs Linux, wrk and Chromium)
	go test ./bench ./internal/seating ./internal/validate ./internal/web -p 1 -run '^$$' -bench . -benchtime 1x -timeout 30m

screenshots: engine ## Retake the README's pictures (needs Chromium)
	README_PICTURES=$(CURDIR)/docs/images go test ./internal/web -count=1 -run TestTheReadmesPictures

release-test: engine ## Try the page behind https, and in Safari's engine (needs Chromium, Caddy, WebKitGTK and Xvfb)
	RELEASE_TEST=1 go test ./internal/web -count=1 -run '^TestRelease'

site: engine ## Write Kibitz with no server in dist/site, for any static host
	rm -rf dist/site
	go run ./cmd/site dist/site

dist: engine ## Build one file for each system in dist/, with checksums
	rm -rf dist
	for target in $(TARGETS); do \
		GOOS=$${target%-*} GOARCH=$${target#*-} CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' \
			-o dist/$$target/kibitz$$(case $$target in windows-*) echo .exe;; esac) ./cmd/api || exit 1; \
	done
	cd dist && shasum -a 256 */kibitz* > SHA256SUMS
	@used=$$(go env GOVERSION | sed -E 's/^go([0-9.]+).*/\1/'); \
		latest=$$(go list -m -f '{{.Version}}' go@$${used%.*} 2>/dev/null); \
		[ -z "$$latest" ] || [ "$$latest" = "$$used" ] || \
		echo "Built with Go $$used, but $$latest has later fixes. Before a release, run: GOTOOLCHAIN=go$$latest make dist" >&2

dist-test: ## Run the program's tests against this machine's build, copied away from the checkout
	away=$$(mktemp -d) && trap 'rm -rf $$away' EXIT && cp dist/$$(go env GOOS)-$$(go env GOARCH)/kibitz $$away && \
		TEST_BINARY=$$away/kibitz go test -count=1 ./cmd/api
