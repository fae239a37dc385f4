# Each target builds .venv/ first if it needs to. Python 3.11 or later is the only requirement.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test soak bench check check-wheel format constraints schemas sbom

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --python $(BIN)/python --constraint constraints.txt --editable . --group dev
	touch $@

# At a terminal the demo goes on to serve; in a script it ends.
demo: install
	$(BIN)/ragward demo $(shell test -t 0 || echo --no-serve)

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# The crash and fault runs at full length. `make test` has a short round of each.
soak: install
	RAGWARD_SOAK=1 $(BIN)/pytest --capture no tests/soak

# DATA is the folder that holds retrieval/squad2. For ARGS, see `python -m benchmarks.speed --help`.
bench: install
	$(BIN)/python -m benchmarks.speed $(DATA) $(ARGS)

check: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check-wheel: install
	.ci/check-wheel

format: install
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

# A CycloneDX list of all that installing the wheel brings in.
sbom: install
	rm -rf dist
	$(BIN)/uv build --quiet --wheel
	$(BIN)/uv venv --quiet --python $(BIN)/python dist/venv
	$(BIN)/uv pip install --quiet --python dist/venv --constraint constraints.txt dist/*.whl
	sed "s/^dynamic = .*/version = '$$($(BIN)/ragward --version)'/" pyproject.toml > dist/venv/pyproject.toml
	$(BIN)/uv tool run --from cyclonedx-bom==9.0.0 cyclonedx-py environment dist/venv \
		--pyproject dist/venv/pyproject.toml --output-reproducible --output-file dist/ragward.cdx.json
	rm -rf dist/venv

constraints:
	$(BIN)/uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--quiet --no-header --no-annotate --output-file constraints.txt

schemas: install
	$(BIN)/python -c 'import json, ragward.policy.rules as r; print(json.dumps(r.json_schema(), indent=2))' \
		> policies/policy.schema.json
	$(BIN)/python -c 'import json, ragward.redteam.cases as c; print(json.dumps(c.json_schema(), indent=2))' \
		> redteam/suite.schema.json
