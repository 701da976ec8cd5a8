PYTHON ?= python3
BIN := .venv/bin
OLD_PYDANTIC := .venv/pydantic-2.11
.PHONY: generate test test-quick test-clients lint benchmark

# Many containers set this, and each process that a test starts would then compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

generate: .venv/.compiler
	$(BIN)/contractc generate

test: .venv/.tools node_modules/.tools $(OLD_PYDANTIC)
	$(BIN)/pytest --numprocesses auto -m "not clients"
	PYTHONPATH=$(OLD_PYDANTIC) $(BIN)/pytest --numprocesses auto tests/python -k "not (missing or codegen or test_package or stdlib)"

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

# The oldest that the generated package runs on. It has no MISSING, so it needs `absent: none`.
$(OLD_PYDANTIC): | .venv/.compiler
	$(BIN)/pip install --quiet --no-warn-conflicts --target $@ 'pydantic==2.11.*'

node_modules/.tools: package.json
	npm install --no-audit --no-fund
	touch $@

tests/clients/node_modules/.tools: tests/clients/package.json
	cd tests/clients && npm install --ignore-scripts --no-package-lock --no-audit --no-fund
	touch $@
