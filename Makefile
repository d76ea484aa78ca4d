PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint

# make run ARGS="--port 9000"
run: $(VENV)/.runs
	$(BIN)/python manage.py serve $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runs: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

$(VENV)/.tests: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@

# Rebuilds the current lexicon version from its sources. Needs apt-get and dpkg-deb.
.PHONY: lexicon
lexicon: $(VENV)/.runs
	$(BIN)/python -m lexicon.build $(ARGS)
