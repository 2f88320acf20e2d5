# README.md gives the same steps without make.
PYTHON ?= python3
BIN := .venv/bin
# Many containers set this, and each of the tests' many processes would then compile all it imports.
unexport PYTHONDONTWRITEBYTECODE

ENGINES := $(shell find src/hoitoi/core src/hoitoi/games src/hoitoi/bots -name '*.py')
WEB := $(shell find web/src web/public src/hoitoi/games -type f ! -name '*.d.ts' ! -name '*.py*' ! -name '*.so')
PAGES := src/hoitoi/server/pages/index.html

.PHONY: install serve test lint lint-python format bench bench-bots bench-server faults dist

install: .venv/.hoitoi $(PAGES)

serve: install
	@$(BIN)/hoitoi serve $(ARGS)

# The engines' tests run a second time, on the uncompiled source.
test: install .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal
	HOITOI_PURE=1 $(BIN)/pytest -n auto --dist worksteal -m "not many_games" tests/core tests/games

lint: install lint-python
	$(BIN)/lint-imports --no-cache
	mkdir -p build && $(BIN)/python -m hoitoi.server.app > build/openapi.json
	cd web && npm run --silent types && npm run --silent check

# Apart, so that with --jobs it runs while the engines compile.
lint-python: .venv/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy

format: install .venv/.dev
	$(BIN)/ruff check --fix-only . && $(BIN)/ruff format .
	cd web && npm run --silent format

bench: install .venv/.bench
	@for script in engines court dominion transamerica; do $(BIN)/python bench/$$script.py || exit 1; done

bench-bots: install
	@$(BIN)/python bench/bots.py $(ARGS)

bench-server: install .venv/.dev bench/server/boardgame.io/node_modules/.locked
	$(BIN)/python -m bench.server $(ARGS)

# The fault tests in full: 100 kills on each database.
faults: install .venv/.dev
	HOITOI_KILLS=100 $(BIN)/pytest -s tests/server/faults

# A source archive, a wheel compiled for this platform, and a pure-Python wheel for any.
dist: install .venv/.dev
	$(BIN)/python -m build --no-isolation
	HOITOI_PURE=1 $(BIN)/python -m build --no-isolation --wheel dist/hoitoi-*.tar.gz --outdir dist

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
	@echo "Compiling the engines, which can take a few minutes."
	$(BIN)/pip install --quiet --no-build-isolation --no-deps --editable .
	@$(BIN)/hoitoi --version
	@touch $@

web/node_modules/.locked: web/package-lock.json
	@command -v npm > /dev/null || { echo "Building the pages needs Node.js 20.19 or later."; exit 1; }
	cd web && npm ci --include=dev
	@touch $@

bench/server/boardgame.io/node_modules/.locked: bench/server/boardgame.io/package-lock.json
	cd $(<D) && npm ci
	@touch $@

$(PAGES): web/node_modules/.locked $(WEB) $(wildcard web/*.html web/*.js)
	cd web && npm run --silent build -- --logLevel warn
