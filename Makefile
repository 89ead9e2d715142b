PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: site serve test lint bench schema

site: $(VENV)/has-whichk
	@command -v npm >/dev/null && $(BIN)/whichk runtime || \
	echo 'Left out: auditing files and editing claims in the browser, which need npm and "whichk runtime".'
	$(BIN)/whichk build

serve: $(VENV)/has-whichk
	$(BIN)/whichk serve

test: $(VENV)/has-test
	$(BIN)/pytest -n auto

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-bench
	$(BIN)/python -m tests.benchmarks.build $(SIZES)

schema: $(VENV)/has-whichk
	$(BIN)/python -c 'import pathlib, whichk.schema.published as p; \
	[pathlib.Path("schema", name).write_text(text) for name, text in p.json_schemas().items()]'

$(VENV)/has-whichk: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/has-%: $(VENV)/has-whichk
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
