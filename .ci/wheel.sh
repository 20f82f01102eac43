#!/usr/bin/env bash
# Builds the wheel on what `cargo test --workspace` has built, and tests it outside the checkout.
# The `python` on the path has the packages of requirements.txt.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

maturin build --profile dev --features as-tested --compression-level 1 --out "$outside" 2>&1 |
  tee "$outside/build.log"
if grep -E 'Compiling winrate(-engine|-strategies)? ' "$outside/build.log"; then
  echo "The wheel did not reuse the tests' build. Add to 'as-tested' in python/Cargo.toml the features"
  echo "that 'cargo tree --workspace -e features' has, and 'cargo tree -p winrate-python' has not."
  exit 1
fi

cd "$outside"
packages='import sysconfig; print(sysconfig.get_path("purelib"))'
python -m venv --without-pip venv
python -m pip --python venv/bin/python install --quiet --no-deps ./*-abi3-*.whl
python -c "$packages" >"$(venv/bin/python -c "$packages")/requirements.pth"
venv/bin/python -m pytest --quiet -p no:cacheprovider "$checkout/python/tests"
venv/bin/python -m mypy.stubtest --mypy-config-file "$checkout/pyproject.toml" winrate._native
