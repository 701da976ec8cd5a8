PYTHON ?= python3
BIN := .venv/bin
.PHONY: generate test lint benchmark

generate: .venv/.compiler
	$(BIN)/contractc generate

test: .venv/.tools node_modules/.tools
	$(BIN)/pytest --numprocesses auto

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
