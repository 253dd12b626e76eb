# What the linters hold to the project's style. A solution that you add is tested and
# type-checked, but its style is your own until you name it here.
SOLUTIONS := three_pass counting pivot_filter single_pass_sets bitmask byte_tables
SOURCE := sudoku_kata solutions/follow_ups solutions/ladder solutions/__init__.py \
	$(SOLUTIONS:%=solutions/%.py)
TASK_FLAG := $(if $(TASK),--task $(TASK))
ATTEMPT := attempt$(if $(TASK),_$(subst -,_,$(TASK))).py

# Make reports an error unless a command that was stopped by Ctrl-C exits with 0.
# With a trap, the shell also waits for the command to put the terminal back.
QUIET_CTRL_C := trap 'exit 0' INT QUIT;
# The path is relative, so that a space in the checkout's does no harm.
# -P keeps a learner's own random.py from standing in for Python's.
RUN := $(QUIET_CTRL_C) .venv/bin/python -P -m
OR_PIPE_CLOSED := || { code=$$?; test $$code = 141 || exit $$code; }
IN_PARALLEL := --numprocesses=auto --maxprocesses=4 --dist=worksteal --max-worker-restart=0
# Mypy has no -P, so it runs in a folder that holds nothing but links to the source.
LINKS := .mypy_cache/source
MYPY := mkdir -p $(LINKS) && cd $(LINKS) && ln -sf ../../solutions ../../sudoku_kata . \
	&& ../../.venv/bin/mypy
STRICT_MYPY := $(MYPY) --config-file= --strict --exclude /tests/

.NOTPARALLEL:
.PHONY: help test typecheck compare ladder practice check lint pin
.PHONY: tool-packages test-packages types-packages dev-packages

help:
	@echo "make practice  write attempt.py if there is none, and judge it at each save"
	@echo "               (a follow-up question: TASK=any-size, TASK=moves or TASK=solver)"
	@echo "make test      run every solution on every case"
	@echo "make typecheck run mypy on every file in solutions/"
	@echo "make compare   see which approach is fastest, and why (or TASK=solver)"
	@echo "make ladder    time single_pass_sets as it turns into bitmask, step by step"
	@echo "               (another solution: OF=three_pass; the solvers: TASK=solver)"
	@echo "make check     run all tests, the tool's too, then ruff and mypy"
	@echo "make pin       write the sample attempts' pinned reports anew, to read the diff"

practice: tool-packages
	@test -e $(ATTEMPT) || { $(RUN) sudoku_kata start $(TASK_FLAG); }
	@$(RUN) sudoku_kata judge --watch $(TASK_FLAG) $(ARGS) $(OR_PIPE_CLOSED)

test: test-packages
	@$(RUN) pytest --quiet $(ARGS)

compare: tool-packages
	@$(RUN) sudoku_kata compare $(TASK_FLAG) $(ARGS) $(OR_PIPE_CLOSED)

ladder: tool-packages
	@$(RUN) sudoku_kata ladder $(OF) $(TASK_FLAG) $(OR_PIPE_CLOSED)

check: dev-packages
	@$(RUN) pytest $(IN_PARALLEL) tests sudoku_kata/tests $(ARGS)
	@$(MAKE) --no-print-directory lint

pin: dev-packages
	@$(RUN) pytest --quiet sudoku_kata/tests/test_pinned_reports.py --pin $(ARGS)

typecheck: types-packages
	@$(MYPY) --config-file=../../pyproject.toml

lint: dev-packages typecheck
	@$(RUN) ruff check $(SOURCE) tests
	@$(RUN) ruff format --check $(SOURCE) tests
	@$(STRICT_MYPY) --cache-dir=strict $(SOURCE)
	@$(STRICT_MYPY) --cache-dir=windows --platform win32 $(SOURCE)

# Each target installs only what it needs. To choose a Python, add PYTHON=python3.12.
tool-packages: PACKAGES := .
test-packages: PACKAGES := .[test]
types-packages: PACKAGES := .[types]
dev-packages: PACKAGES := .[dev]
tool-packages test-packages types-packages dev-packages:
	@$(QUIET_CTRL_C) PYTHON="$(PYTHON)" sh venv.sh $@ "$(PACKAGES)"
