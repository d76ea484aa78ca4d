PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# More than the cores of a small machine, since many tests wait for a server or a clock.
IN_PARALLEL := --numprocesses=4 --dist=loadfile
PYTEST := $(BIN)/pytest $(IN_PARALLEL)
# Or each process that the tests start would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE
# The newest that Django 5.2 and Twisted support.
NEWEST_PYTHON := 3.14
UV := $(BIN)/uv --quiet
LOCK := $(UV) pip compile --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run quick test test-postgres test-lowest test-newest lint lint-docker try-image lock bench storm fuzz contract samples lexicon toolchains

# ARGS goes to the command: make run ARGS="--port 9000"
run: $(VENV)/.runs
	$(BIN)/python manage.py serve $(ARGS)

# The linters, and the tests that start no server or browser, but for a few long ones.
quick: lint
	$(PYTEST) --quick $(ARGS)

test: lint
	$(PYTEST) $(ARGS)

# Again on PostgreSQL and Redis, for the tests whose result could depend on the store.
# Schemathesis runs on SQLite alone, to keep CI short. tests/test_fuzzing.py runs on both.
test-postgres: $(VENV)/.tests
	TABLEE_TEST_STORE=postgres $(PYTEST) --ignore=tests/contract/test_fuzzing.py $(ARGS)

# The quick tests, and those that pin what is overridden in Daphne.
test-lowest: $(VENV)/.tests
	rm -rf build/lowest
	$(UV) venv --seed --python $(BIN)/python build/lowest
	$(LOCK) --resolution lowest-direct requirements.txt -o build/lowest/lock >/dev/null
	$(UV) pip install --compile-bytecode --python build/lowest -r build/lowest/lock -r requirements-dev.txt
	build/lowest/bin/pytest $(IN_PARALLEL) --quick
	build/lowest/bin/pytest $(IN_PARALLEL) tests/runtime/server

# Needs micromamba.
test-newest: $(VENV)/.tests
	rm -rf build/python build/newest
	micromamba create --quiet --yes --prefix ./build/python --override-channels -c conda-forge python=$(NEWEST_PYTHON)
	$(UV) venv --seed --python build/python/bin/python build/newest
	$(UV) pip install --compile-bytecode --python build/newest -r requirements-dev.lock
	build/newest/bin/pytest $(IN_PARALLEL) tests/runtime/server tests/games/test_moves.py

lint: $(VENV)/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# Needs npm and micromamba.
lint-docker:
	deploy/lint.sh

# The Dockerfile's steps, in a clean Debian root. Needs root and debootstrap.
try-image: $(VENV)/.tests
	$(BIN)/python -m tests.deploy.image

# Keeps the locked versions where it can. `make lock ARGS=--upgrade` takes the newest.
lock: $(BIN)/uv
	$(LOCK) $(ARGS) requirements.txt -o requirements.lock >/dev/null
	$(LOCK) $(ARGS) requirements-dev.txt -c requirements.lock -o requirements-dev.lock >/dev/null

# Needs Node.js, PostgreSQL and Redis, and a machine with nothing else to do.
bench: $(VENV)/.tests benchmarks/load/node_modules
	$(UV) pip install --python $(BIN)/python --target build/servers -r benchmarks/servers.txt
	$(BIN)/python -m benchmarks.speed $(ARGS)

# The long run of the fault harness. Needs PostgreSQL, Redis, and root to fill a disk.
storm: $(VENV)/.tests
	$(BIN)/python -m tests.faults.storm $(ARGS)

# Ten minutes for each parser. atheris is not in the lock, as it has wheels for few systems.
fuzz: $(VENV)/.tests
	$(UV) pip install --python $(BIN)/python --target build/atheris atheris==3.0.0
	for target in requests decks records apps; do \
		PYTHONPATH=build/atheris $(BIN)/python -m tests.fuzzing $$target $(ARGS) || exit; done

contract: $(VENV)/.runs
	$(BIN)/python manage.py contract $(ARGS)

samples: $(VENV)/.tests
	$(BIN)/python -m tests.contract.record

# Rebuilds the current lexicon version from its sources. Needs apt-get, with deb-src lines.
lexicon: $(VENV)/.runs
	$(BIN)/python -m tools.lexicon.build $(ARGS)

# Kotlin and Dart, for the tests of the client libraries. Needs micromamba, apt-get and dpkg-deb.
toolchains:
	sdk/toolchains.sh

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(BIN)/uv: | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check uv

$(VENV)/.runs: requirements.lock | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

$(VENV)/.tests: requirements-dev.lock | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

benchmarks/load/node_modules: benchmarks/load/package-lock.json
	npm ci --prefix benchmarks/load --silent --no-audit --no-fund
