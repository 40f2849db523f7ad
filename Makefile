PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench browsers pictures

play: .venv/.play
	$(BIN)/poker-squares serve $(ARGS)

test: .venv/.dev
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m compileall -q game
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.dev
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

browsers: .venv/.dev
	$(if $(DISPLAY),,xvfb-run --auto-servernum) $(BIN)/python -m tests.webdriver $(ARGS)

pictures: .venv/.dev
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts

.venv/.play: pyproject.toml node_modules/.package-lock.json | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml node_modules/.package-lock.json | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.play
