PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Options for the drift gate, such as --require-wheels.
CHECK ?=
export NO_MKDOCS_2_WARNING := 1
PYTEST = COURSE_SITE="$(CURDIR)/site" $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal

.PHONY: serve build test test-slow lint format types check wheels bench newest lock setup setup-browser

serve: setup ## Serve the site, with live reload
	$(BIN)/mkdocs serve

build: setup ## Write site/, strictly
	$(BIN)/mkdocs build --strict

test: setup-browser lint ## Linters, the numbers, and the quick tests, some in a real browser
	$(BIN)/lessonkit check --no-browser
	$(BIN)/mkdocs build --strict
	npm test --silent
	$(PYTEST)

test-slow: setup-browser check build ## Every cell in Pyodide and in Jupyter, every page, other browsers, installs
	$(PYTEST) -m slow

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --no-cache
	$(BIN)/python scripts/typescript.py --check
	npm run lint --silent

format: setup
	$(BIN)/ruff format
	npm run format --silent

types: setup ## Rewrite src/web/schema/ from the Python descriptions
	$(BIN)/python scripts/typescript.py

check: setup ## The drift gate
	$(BIN)/lessonkit check $(CHECK)

wheels: setup ## Have the site serve pandas, scikit-learn and the rest; FROM=DIR takes them from a folder
	$(BIN)/lessonkit wheels $(if $(FROM),--from "$(FROM)")

BENCHMARKS ?= readers explorables cells your_data authors
bench: setup-browser $(if $(FROM),wheels) build ## Measure the site beside the stock tools, after `make wheels`
	@for name in $(BENCHMARKS); do \
		printf '\n## %s\n\n' $$name; \
		PYTHONPATH=tests $(BIN)/python -m benchmarks.$$name || exit; \
	done

newest: ## The numbers and the library's tests, on the newest scientific packages
	$(MAKE) setup VENV=.cache/newest
	.cache/newest/bin/pip install --quiet --no-warn-conflicts --upgrade numpy scipy pandas scikit-learn statsmodels \
		matplotlib imbalanced-learn category-encoders
	.cache/newest/bin/lessonkit check --no-browser
	.cache/newest/bin/pytest tests/logitlab

lock: ## Rewrite requirements.txt from pyproject.toml; needs uv
	uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --extra dev \
		--custom-compile-command "make lock" pyproject.toml -o requirements.txt

setup:
	@command -v $(PYTHON) >/dev/null || { echo "$(PYTHON) was not found: install Python 3.11 or later."; exit 1; }
	@$(PYTHON) scripts/setup.py --venv $(VENV)

setup-browser: setup
	@$(PYTHON) scripts/setup.py --venv $(VENV) --browser
