# `make run` serves the blog and `make test` tests it. Each sets up what it needs in .venv first.
# ARGS passes options on: make run ARGS="--port 8080", make test ARGS="-k retrain".

RECENT_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c '$(RECENT_ENOUGH)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run demo test lint clean

run: .venv/runs
	@exec $(BIN)/python app.py serve $(ARGS)

demo: .venv/runs
	@exec $(BIN)/python app.py demo $(ARGS)

test: .venv/tests
	$(BIN)/python -m pytest -rfEs --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf .venv dist

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Hamsieve needs Python 3.11 or newer: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/runs: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing Hamsieve's libraries in .venv. This takes a minute, once."
	@$(INSTALL) --editable .
	@touch $@

.venv/tests: requirements-dev.txt .venv/runs
	@echo "Installing the test tools in .venv."
	@$(INSTALL) --requirement requirements-dev.txt
	@touch $@
