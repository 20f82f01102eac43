#!/usr/bin/env bash
# Profiles a run with perf, and prints where its time goes. It takes the arguments of `winrate run`.
# With inferno installed (`cargo install inferno`), it also writes flamegraph.svg.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- dominion benches/floor/one-smithy.toml benches/floor/money.toml --games 2M

cargo build --profile profiling
perf record --quiet --event cpu-clock --freq 499 --call-graph dwarf,4096 --output perf.data \
  target/profiling/winrate run "$@" --threads 1 --out target/profiled --force
perf report --quiet --input perf.data --stdio --no-children --no-inline --call-graph none \
  --sort symbol --percent-limit 0.5
if command -v inferno-flamegraph >/dev/null; then
  perf script --input perf.data | inferno-collapse-perf | inferno-flamegraph >flamegraph.svg
  echo "The flame graph is flamegraph.svg"
fi
