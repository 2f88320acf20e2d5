# README.md gives the same steps without make.
PYTHON ?= python3
BIN := .venv/bin
# Many containers set this, and each of the tests' many processes would then compile all it imports.
unexport PYTHONDONTWRITEBYTECODE

ENGINES := $(shell find $(addprefix src/hoitoi/,core encoding games bots lab/counting) -name '*.py')
WEB := $(shell find web/src web/plugins web/public src/hoitoi/games -type f ! -name '*.d.ts' ! -name view.ts ! -name '*.py*' ! -name '*.so')
GAMES := $(notdir $(patsubst %/__init__.py,%,$(wildcard src/hoitoi/games/*/__init__.py)))
PYTEST := pytest -n auto --dist worksteal
PAGES := src/hoitoi/server/pages/index.html
SITE := src/hoitoi/server/site/service-worker.js
# What npm installs depends on the version of Node, so another version installs afresh.
NODE_MODULES := web/node_modules/.node-$(shell node --version 2> /dev/null)

.PHONY: install serve test test-slow test-oldest test-wine lint types lint-python format bench bench-bots bench-server bench-site faults dist app site

# The pages come first, so that an unsuitable Node is reported before minutes of compiling.
install: $(PAGES) .venv/.hoitoi

serve: install
	@$(MAKE) --silent $(SITE) || echo "The server will do without \"Keep on this device\"."
	@$(BIN)/hoitoi serve $(ARGS)

# The engines' tests run a second time, on the uncompiled source.
test: install .venv/.dev
	cd web && npm test --silent
	$(BIN)/$(PYTEST) -m "not slow"
	HOITOI_PURE=1 $(BIN)/$(PYTEST) -m "not slow and not many_games" tests/core tests/games

# Installs, long fault runs, strength tallies and other platforms.
test-slow: install $(SITE) .venv/.dev test-oldest
	$(BIN)/$(PYTEST) -m slow

# The tests that lean on libraries, with the lowest version of each that pyproject.toml allows.
# The libraries are the same for every game, so one will do.
test-oldest: $(PAGES) build/oldest/.locked
	build/oldest/bin/$(PYTEST) @tests/oldest.txt -k "$(foreach game,$(filter-out nimmt,$(GAMES)),not $(game) and) test"

# All of the server's tests on the Windows download's Python. test-slow runs some of them.
test-wine: install .venv/.dev
	HOITOI_WINE_TESTS="tests/server --ignore tests/server/test_fuzz.py" $(BIN)/pytest -s tests/install/test_download.py -k wine

lint: types lint-python
	$(BIN)/lint-imports --no-cache
	cd web && npm run --silent check

# The pages' types for the API, and for each game's view and events. Building needs none of them.
types: install
	mkdir -p build && $(BIN)/python -m hoitoi.server.app > build/openapi.json
	HOITOI_PURE=1 $(BIN)/python tools/view_schemas.py > build/views.json
	cd web && npm run --silent types

# Apart, so that with --jobs it runs while the engines compile.
lint-python: .venv/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy

format: install .venv/.dev
	$(BIN)/ruff check --fix-only . && $(BIN)/ruff format .
	cd web && npm run --silent format

bench: install .venv/.bench
	@for script in bench/engines.py $(wildcard $(GAMES:%=bench/%.py)); do $(BIN)/python $$script || exit 1; done
	@for module in training lab calls; do $(BIN)/python -m bench.$$module || exit 1; done

bench-bots: install build/released/.installed
	@$(BIN)/python -m bench.bots $(ARGS)

bench-server: install .venv/.dev bench/server/boardgame.io/node_modules/.locked
	$(BIN)/python -m bench.server $(ARGS)

# The fault tests in full: 100 kills on each database.
faults: install .venv/.dev
	HOITOI_KILLS=100 $(BIN)/pytest -s tests/server/faults

# A source archive, a wheel compiled for this platform, and a pure-Python wheel for any.
dist: install .venv/.dev
	$(BIN)/python -m build --no-isolation
	HOITOI_PURE=1 $(BIN)/python -m build --no-isolation --wheel dist/hoitoi-*.tar.gz --outdir dist

# The download that needs nothing installed. ARGS="--platform windows-x64" makes another platform's.
app: install .venv/.dev
	$(BIN)/python -m tools.app $(ARGS)

# The site that needs no server, for any HTTPS host. It needs no compiled engines.
site: $(SITE)
	rm -rf dist/site && mkdir -p dist && cp -R $(<D) dist/site

bench-site: install $(SITE) .venv/.dev
	$(BIN)/python -m bench.device $(ARGS)

.venv/.locked: requirements.lock
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("hoitoi needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock
	@touch $@

.venv/.dev: .venv/.locked requirements-dev.lock
	$(BIN)/pip install --quiet --no-compile --requirement requirements-dev.lock
	@touch $@

.venv/.bench: .venv/.dev requirements-bench.lock
	$(BIN)/pip install --quiet --requirement requirements-bench.lock
	@touch $@

.venv/.hoitoi: .venv/.locked pyproject.toml setup.py $(ENGINES)
	@echo "Compiling the engines. The first time takes a few minutes."
	$(BIN)/pip install --quiet --no-build-isolation --no-deps --editable .
	@$(BIN)/hoitoi --version
	@touch $@

build/oldest/.locked: pyproject.toml requirements-dev.lock
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python tools/lowest.py > $(@D)/lowest.txt
	grep -E '^(hypothesis|psutil|pytest|pytest-xdist)==' requirements-dev.lock >> $(@D)/lowest.txt
	HOITOI_PURE=1 $(@D)/bin/pip install --quiet --no-compile --requirement $(@D)/lowest.txt --editable .
	@touch $@

# The first release, whose bots are the measure of today's.
build/released/.installed:
	rm -rf $(@D) && mkdir -p $(@D) && git archive de07c33 | tar -x -C $(@D)
	cd $(@D) && $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet --requirement requirements.lock
	cd $(@D) && $(BIN)/pip install --quiet --no-build-isolation --no-deps --editable .
	@touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm > /dev/null || { echo "Building hoitoi's pages needs Node.js 22.12 or later, with npm: see https://nodejs.org."; exit 1; }
	@node web/check-node.js
	cd web && npm ci --include=dev
	@touch $@

bench/server/boardgame.io/node_modules/.locked: bench/server/boardgame.io/package-lock.json
	cd $(<D) && npm ci
	@touch $@

$(PAGES): $(NODE_MODULES) $(WEB) $(wildcard web/*.html web/*.js)
	cd web && npm run --silent build -- --logLevel warn

$(SITE): $(NODE_MODULES) $(WEB) $(wildcard web/*.html web/*.js web/site/*) .venv/.locked $(shell find src/hoitoi -name '*.py' -o -name texts.json)
	cd web && node site/build.js ../$(@D) ../$(BIN)/python
