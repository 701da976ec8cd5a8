PYTHON ?= python3
BIN := .venv/bin
.PHONY: generate test test-quick test-clients lint benchmark

generate: .venv/.compiler
	$(BIN)/contractc generate

test: .venv/.tools node_modules/.tools
	$(BIN)/pytest --numprocesses auto -m "not clients"

test-quick: .venv/.tools node_modules/.tools
	$(BIN)/pytest --numprocesses auto -m "not clients and not slow"

test-clients: .venv/.tools tests/clients/node_modules/.tools
	$(BIN)/pytest -m clients tests/clients

lint: .venv/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache
	$(BIN)/contractc check --no-cache

benchmark: .venv/.compiler node_modules/.tools
	$(BIN)/python benchmarks/run.py

.venv/.compiler: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.tools: .venv/.compiler
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

node_modules/.tools: package.json
	npm install --no-audit --no-fund
	touch $@

tests/clients/node_modules/.tools: tests/clients/package.json
	cd tests/clients && npm install --ignore-scripts --no-package-lock --no-audit --no-fund
	touch $@
