PYTHON ?= python3
SOURCE := benchmarks solutions sudoku_kata
TASK_FLAG := $(if $(TASK),--task $(TASK))
ATTEMPT := attempt$(if $(TASK),_$(subst -,_,$(TASK))).py

# Make reports an error unless a command that was stopped by Ctrl-C exits with 0.
QUIET_CTRL_C := trap 'exit 0' INT;
# The path is relative, so that a space in the checkout's does no harm.
# -P keeps a learner's own random.py from standing in for Python's.
RUN := $(QUIET_CTRL_C) .venv/bin/python -P -m
OR_PIPE_CLOSED := || { code=$$?; test $$code = 141 || exit $$code; }

.PHONY: help test compare practice check lint venv tool-packages test-packages dev-packages

help:
	@echo "make practice  write attempt.py if there is none, and judge it at each save"
	@echo "               (a follow-up question: TASK=any-size, TASK=moves or TASK=solver)"
	@echo "make test      run every solution on every case"
	@echo "make compare   see which approach is fastest, and why"
	@echo "make check     run all tests, the tool's too, then ruff and mypy"

practice: tool-packages
	@test -e $(ATTEMPT) || { $(RUN) sudoku_kata start $(TASK_FLAG); }
	@$(RUN) sudoku_kata judge --watch $(TASK_FLAG) $(ARGS) $(OR_PIPE_CLOSED)

test: test-packages
	@$(RUN) pytest --quiet --ignore=tests/tool $(ARGS)

compare: tool-packages
	@$(RUN) sudoku_kata compare $(ARGS) $(OR_PIPE_CLOSED)

check: dev-packages
	@$(RUN) pytest $(ARGS)
	@$(MAKE) --no-print-directory lint

# Mypy has no -P, so it runs in a folder that holds nothing but links to the source.
lint: dev-packages
	@$(RUN) ruff check $(SOURCE) tests
	@$(RUN) ruff format --check $(SOURCE) tests
	@mkdir -p .venv/source && ln -sf $(addprefix ../../,$(SOURCE)) .venv/source
	@cd .venv/source && ../bin/mypy --strict $(SOURCE)
	@cd .venv/source && ../bin/mypy --strict --platform win32 $(SOURCE)

# Each target installs only what it needs, and again when pyproject.toml changes.
tool-packages: PACKAGES := .
test-packages: PACKAGES := .[test]
dev-packages: PACKAGES := .[dev]
tool-packages test-packages dev-packages: venv
	@cmp -s pyproject.toml .venv/$@ || { \
	  echo "Installing into .venv (needed only once)..." >&2; \
	  $(RUN) pip install --quiet --disable-pip-version-check --editable "$(PACKAGES)" && \
	  cp pyproject.toml .venv/$@; }

# A .venv is tied to its place and its Python, so it is made anew if either changes.
FINGERPRINT := .venv/bin/python -I -c 'import os, sys; print(ascii(os.getcwd()), sys.version)'
FIND_PYTHON := "$(PYTHON)" -I -c 'import os, sys; assert sys.version_info >= (3, 11); print(os.path.realpath(sys.executable))'
venv:
	@$(QUIET_CTRL_C) $(FINGERPRINT) 2>/dev/null | cmp -s - .venv/made-for && exit; \
	python=$$($(FIND_PYTHON) 2>/dev/null) || \
	  { echo "Python 3.11+ is needed. Install it, then name it: make test PYTHON=python3.11" >&2; exit 2; }; \
	rm -rf .venv && "$$python" -I -m venv .venv >/dev/null 2>&1 || \
	  { echo "Could not create .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 2; }; \
	$(FINGERPRINT) > .venv/made-for
