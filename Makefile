# Everything installs itself into .venv, so only Python 3.11 or later, pip and make are needed.
PYTHON ?= python3
VENV = .venv
BIN = $(VENV)/bin
NEWEST = 3.15

.PHONY: demo chromium test quick quick-newest lint wheel-test bench fuzz robot

# With no terminal to ask at, every question takes its default.
demo: $(VENV)/installed
	@$(BIN)/rulewright run ringwielder demo < /dev/null

# The table's tests drive a real browser: the Chromium on PATH, or else one that is installed here.
chromium: $(VENV)/installed-dev
	@command -v chromium > /dev/null || command -v chromium-browser > /dev/null || { \
	as_root=$$([ "$$(id -u)" = 0 ] && echo env || command -v sudo); \
	{ command -v apt-get > /dev/null && [ -n "$$as_root" ] && $$as_root apt-get update -qq \
	&& $$as_root apt-get install -qq -y chromium; } || $(BIN)/playwright install chromium; }

test: quick chromium
	$(BIN)/pytest -q -n auto --dist worksteal --after-quick

# Many tests start a new process, which would compile the engine again where Python is told not to keep bytecode.
# The variable makes warnings errors in the processes that tests start, too.
quick: $(VENV)/installed-dev
	$(BIN)/python -m compileall -q interpreter
	set -f; PYTHONWARNINGS=error $(BIN)/pytest -q -W error -n auto --dist worksteal \
	$$(sed 's/#.*//' tests/quick.txt)

quick-newest: .venv-conda-$(NEWEST)/bin/python
	$(MAKE) quick PYTHON=$< VENV=.venv-$(NEWEST)

.venv-conda-$(NEWEST)/bin/python:
	@command -v micromamba > /dev/null || { echo "Install micromamba, or use a Python $(NEWEST) of your own:" \
	"make quick PYTHON=python$(NEWEST) VENV=.venv-$(NEWEST)" >&2; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv-conda-$(NEWEST)" --channel conda-forge python=$(NEWEST)

lint: $(VENV)/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/prettier --log-level warn --check 'interpreter/rulewright/web/static/**/*.js'
	node_modules/.bin/tsc

# Only lint needs Node. The page is served as it is written.
node_modules/.installed: package.json
	@command -v npm > /dev/null || { echo "Install Node.js, with npm, to check the page's scripts." >&2; exit 1; }
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

# Plays the demo from a built wheel, in an empty folder outside the checkout.
wheel-test: $(VENV)/installed-dev
	set -e; folder=$$(mktemp -d); trap 'rm -rf "$$folder"' EXIT; \
	$(BIN)/python -m build --outdir $$folder/dist . > $$folder/build.log || { cat $$folder/build.log; exit 1; }; \
	$(PYTHON) -m venv $$folder/venv; \
	$$folder/venv/bin/pip install --quiet --disable-pip-version-check --no-compile $$folder/dist/*.whl; \
	mkdir $$folder/empty; cd $$folder/empty; \
	RULEWRIGHT_CACHE=$$folder/cache ../venv/bin/rulewright run ringwielder demo --seed 1 > story.txt; \
	../venv/bin/rulewright library clocks > clocks.yaml; \
	tail -n 3 story.txt

bench: $(VENV)/installed
	$(BIN)/python benchmarks/run.py

# A million mutations of our own files, in about a quarter of an hour on two cores.
fuzz: $(VENV)/installed
	$(BIN)/python tests/fuzz/run.py

# Random moves at the table, in every shipped game. SEED= and MOVES= choose; the seed is a new one otherwise.
robot: $(VENV)/installed
	$(BIN)/python -m tests.robot $(if $(SEED),--seed $(SEED)) $(if $(MOVES),--moves $(MOVES))

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/installed
