# Needs only Python 3.11 to 3.13 and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run cluster test lint clean

run: $(VENV)/.installed
	$(BIN)/callsteer serve

# Also needs Kamailio and PostgreSQL.
cluster: $(VENV)/.installed
	$(BIN)/python -m deploy.cluster.local $(OPTIONS)

# Two at a time, since most tests of calls only wait.
test: $(VENV)/.installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf $(VENV) .callsteer

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("Callsteer needs Python 3.11 to 3.13: try make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev,vosk]'
	@touch $@ $(VENV)/.installed
