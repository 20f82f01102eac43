#!/usr/bin/env bash
# Builds target/pgo/release/winrate with profile-guided optimisation, trained on every game.
# It needs the llvm-profdata of rustc's LLVM: `rustup component add llvm-tools`, or one on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR="$PWD/target/pgo"
PATH="$(rustc --print target-libdir)/../bin:$PATH"
profiles="$CARGO_TARGET_DIR/profiles"
winrate="$CARGO_TARGET_DIR/release/winrate"

llvm-profdata --version >/dev/null
rm -rf "$profiles"
RUSTFLAGS="-C profile-generate=$profiles" cargo build --release
for game in $("$winrate" list | awk 'NR > 1 && /^  / { print $1 }'); do
  "$winrate" run "$game" --threads 1 --seed 1 --out "$profiles/run" --force >/dev/null
done
llvm-profdata merge --output "$profiles/all.profdata" "$profiles"/*.profraw
RUSTFLAGS="-C profile-use=$profiles/all.profdata" cargo build --release
echo "The optimised binary is $winrate"
