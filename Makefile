PYTHON ?= python3
VENV ?= .venv

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.kbtag-installed
INSTALLED_DEV := $(VENV)/.kbtag-installed-dev

# Many tests start Python anew, which is far slower where it may keep no bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest \
	--numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

KERNEL := $(wildcard realiser/kernel/*.cpp realiser/kernel/*.hpp)

.PHONY: demo test quick lint install install-dev

demo: $(INSTALLED)
	$(BIN)/kbtag demo -o demo

test: $(INSTALLED_DEV)
	$(PYTEST) --durations 25

quick: $(INSTALLED_DEV)
	$(PYTEST) --quiet -m 'not slow'

lint: $(INSTALLED_DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/clang-format --dry-run --Werror $(KERNEL)
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

install-dev: $(INSTALLED_DEV)

# The target is pip: where `venv` fails half-way, it leaves `python` behind.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
	"kbtag needs Python 3.11 or later; name one, as in: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# Installing compiles the kernel.
$(INSTALLED): setup.cfg setup.py pyproject.toml $(KERNEL) | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable .
	touch $@

$(INSTALLED_DEV): setup.cfg setup.py pyproject.toml $(KERNEL) | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable '.[dev]'
	touch $@ $(INSTALLED)

SHARED ?= ../shared
SECTIONS ?=

# Writes the tables of docs/results.md and the README. It needs spaCy and its model.
.PHONY: figures
figures: $(INSTALLED)
	$(BIN)/python -m benchmarks.figures --shared "$(SHARED)" $(SECTIONS)
