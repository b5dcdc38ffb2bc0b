PYTHON ?= python3
VENV ?= .venv
SHARED ?= ../shared

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.kbtag-installed
INSTALLED_DEV := $(VENV)/.kbtag-installed-dev

# Many tests start Python anew, which is far slower where it may keep no bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest \
	--numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

KERNEL := $(wildcard realiser/kernel/*.cpp realiser/kernel/*.hpp)
COMPILE = $(CXX) -std=c++17 realiser/kernel/binding.cpp \
	$$($(BIN)/python -m pybind11 --includes | sed 's/-I/-isystem /g')

.PHONY: demo test quick lint sanitise install install-dev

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
	$(COMPILE) -fsyntax-only -Wall -Wextra -Werror
	$(BIN)/mypy
	$(BIN)/lint-imports

# The realiser's tests, in a copy whose kernel has the address and undefined-behaviour sanitisers.
# It needs Linux and GCC.
sanitise: $(INSTALLED_DEV)
	rm -rf build/sanitised && mkdir -p build/sanitised
	cp -R corpora docs grammars induction kbtag realiser tag tests setup.cfg build/sanitised
	ln -sfn $(abspath $(SHARED)) build/shared
	$(COMPILE) -O1 -g -shared -fPIC -fsanitize=address,undefined -fno-sanitize-recover=all \
		-D_GLIBCXX_ASSERTIONS -o build/sanitised/$$(ls realiser/kernel/compiled*.so | head -1)
	cd build/sanitised && PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0 \
		LD_PRELOAD="$$($(CXX) -print-file-name=libasan.so) $$($(CXX) -print-file-name=libstdc++.so)" \
		$(abspath $(BIN))/python -m pytest --capture=sys tests/realiser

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

SECTIONS ?=

# Writes the tables of docs/results.md and the README. It needs spaCy and its model.
.PHONY: figures
figures: $(INSTALLED)
	$(BIN)/python -m benchmarks.figures --shared "$(SHARED)" $(SECTIONS)
