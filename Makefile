# Every target sets up what it needs in VENV. Override with: make test PYTHON=python3.13 VENV=.venv313

NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && exit; done; echo python3)
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Python is allowed to write bytecode, or each start in the tests and benchmarks would compile the libraries again.
export PYTHONDONTWRITEBYTECODE =

.PHONY: play test lint bench bench-store bench-coach bench-serve screenshots

play: $(VENV)/.play
	@$(BIN)/cardtui $(ARGS)

# One worker more than the two cores that it is timed on, because the tests with a pty often wait.
test: $(VENV)/.dev
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

bench-store: $(VENV)/.dev
	$(BIN)/python -m benchmarks.store

bench-coach: $(VENV)/.play
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.coach $(ARGS)

bench-serve: $(VENV)/.play
	$(BIN)/python -m benchmarks.serve $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python -m tests.pictures.gallery $(ARGS)

$(BIN)/pip:
	@$(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
		echo "cardtui needs Python 3.11 or newer, but '$(PYTHON) --version' says: $$($(PYTHON) --version 2>&1)" >&2; \
		echo "Install a newer one, then run: make PYTHON=/path/to/python3" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Could not make $(VENV). On Debian and Ubuntu, install the package python3-venv." >&2; exit 1; }

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	@echo "Installing cardtui into $(VENV)..."
	@$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q cardtui
	@touch $@

# Most of the tools' modules are never imported, so they are left to be compiled when they are.
$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	@echo "Installing cardtui and its development tools into $(VENV)..."
	@$(INSTALL) --no-compile --editable '.[dev]'
	@$(BIN)/python -m compileall -q cardtui
	@touch $@ $(VENV)/.play

# Installed together with cardtui, so that both run on the same Textual.
$(VENV)/.bench: $(VENV)/.dev
	$(INSTALL) --editable . usolitaire
	@touch $@
