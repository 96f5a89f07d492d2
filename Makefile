PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test lint deep bench pins

serve: $(VENV)/.books browser-files
	$(BIN)/mkdocs serve

build: $(VENV)/.books browser-files
	$(BIN)/mkdocs build --strict

test: $(VENV)/.dev browser-files
	$(BIN)/pytest lessons
	$(BIN)/pytest -n auto --dist loadscope tests

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

deep: $(VENV)/.books
	$(BIN)/byhand check --deep

bench: $(VENV)/.bench browser-files
	$(BIN)/python tests/benchmarks/peers.py $(ARGS)

# Needs uv.
pins:
	uv pip compile --universal --python-version 3.15 --all-extras --no-header --no-annotate \
		--upgrade --quiet pyproject.toml -o constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Each stamp stands for one extra of pyproject.toml.
$(VENV)/.books $(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[$*]'
	touch $@

# Without npm, pages take Pyodide from its CDN and the tests that need it are skipped.
.PHONY: browser-files
browser-files: $(if $(shell command -v npm),node_modules/.stamp)

node_modules/.stamp: package.json
	npm install --silent --no-package-lock --ignore-scripts && touch $@ || echo "npm failed: going on without it"
