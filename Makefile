PYTHON ?= python3
# Relative, so that a space in the checkout's path does no harm.
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: help test compare practice lint

help:
	@echo "make test      run every solution on every case, then the tool's tests"
	@echo "make compare   see which approach is fastest on which kind of board"
	@echo "make practice  write attempt.py if there is none, and judge it at each save"
	@echo "make lint      run ruff and mypy"

test: $(INSTALLED)
	@$(BIN)/python -m pytest $(ARGS)

compare: $(INSTALLED)
	@$(BIN)/python -m sudoku_kata compare $(ARGS)

practice: $(INSTALLED)
	@test -e attempt.py || $(BIN)/python -m sudoku_kata start
	@$(BIN)/python -m sudoku_kata judge --watch $(ARGS)

lint: $(INSTALLED)
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy --strict

$(INSTALLED): pyproject.toml
	@"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	  { echo "Python 3.11+ is needed. Install it, then name it: make test PYTHON=python3.11" >&2; exit 2; }
	@echo "Setting up .venv (needed only once)..." >&2
	@"$(PYTHON)" -m venv .venv >/dev/null || \
	  { echo "Could not create .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 2; }
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@
