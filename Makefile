PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --constraint requirements.lock
GOAL := Multirotor delivery drone, 2 kg payload. Obstacle avoidance: 30 cm objects at 5 m, 90% recall. \
Feeds the flight controller at 50 Hz. Compute under 15 W.

.PHONY: demo test lint bench lock

demo: .venv/.product
	BRANES_HOME=.venv/demo-home $(BIN)/branes design run "$(GOAL)"

test: lint
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

BENCHMARKS := startup scaling mcp_round_trip run_store onnx_reading kpu_sweep optimizer_quality calibration_accuracy

bench: .venv/.development
	$(INSTALL) --group bench
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python benchmarks/$$name.py || exit; done

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate pyproject.toml -o requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/.product: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) -e .
	touch $@

.venv/.development: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) -e ".[calibrate,chat,semantic]" --group dev
	touch $@
