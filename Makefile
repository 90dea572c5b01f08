PYTHON ?= python3
BIN := .venv/bin
TRIALS ?= ../shared/data/trials
DATA ?= ../shared/data
MESSAGES ?= ../shared/cases/utterances.jsonl
FARMS ?= ../shared/cases/nl
IRRIGATION ?= ../shared/cases/irrigation
COMPILE := $(BIN)/python -m compileall -q headland graph nodes prompts tools state

.PHONY: install demo test lint evals studio constraints

install: .venv/.installed

demo: .venv/.installed
	$(BIN)/headland demo

test: .venv/.installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

evals: .venv/.installed-dev
	$(BIN)/python -m evals.yield_accuracy --data $(TRIALS)
	$(BIN)/python -m evals.understanding
	$(BIN)/python -m evals.fertilizer_law --data $(FARMS)
	$(BIN)/python -m evals.plan_speed --data $(FARMS)
	$(BIN)/python -m evals.fertilizer_understanding
	$(BIN)/python -m evals.research --data $(DATA)
	$(BIN)/python -m evals.call_centre --data $(DATA)
	$(BIN)/python -m evals.search_speed --data $(DATA)
	$(BIN)/python -m evals.fit_relevance --data $(DATA)
	$(BIN)/python -m evals.water_balance --data $(IRRIGATION)
	$(BIN)/python -m evals.irrigation_understanding
	$(BIN)/python -m evals.campaign_speed
	$(BIN)/python -m evals.campaign_speed --model bedrock --loopback --farmers 1200 12000
	$(BIN)/python -m evals.delivery_speed --local 12000 --whatsapp 1600
	$(BIN)/python -m evals.routing --cases $(MESSAGES)
	$(BIN)/python -m evals.routing --cases evals/wording/routing_held_out.jsonl
	$(BIN)/python -m evals.long_conversation
	$(BIN)/python -m evals.long_conversation --model bedrock --loopback
	$(BIN)/python -m evals.server_load --farm $(FARMS)/farm-60.json
	$(BIN)/python -m evals.api_fuzzing --postgres
	$(BIN)/python -m evals.prose_checks
	$(BIN)/python -m evals.safety
	$(BIN)/python -m evals.faults

studio: .venv/.installed-dev
	LANGGRAPH_CLI_NO_ANALYTICS=1 $(BIN)/langgraph dev

# Moves every pin to its newest allowed version.
constraints: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Headland needs Python 3.11 or newer: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable .
	@$(COMPILE)
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable ".[dev]"
	@$(COMPILE)
	@touch $@ .venv/.installed
