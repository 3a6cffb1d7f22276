#!/usr/bin/env bash
# Builds, serves, tests and measures Supercup, installing what each job needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source .tools/install.sh
source .tools/compile.sh
source .tools/check.sh

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]

  (none)          build dist/
  serve [PORT]    build, and serve the page on this machine
  test            build, lint, type-check and run every test
  test quick      build, check the TypeScript and run the quick tests, within a minute
  bench           print the benchmark table
  fuzz [SECONDS]  fuzz the C scanner and the readers (default 600)
  coverage        report the coverage of the C and the TypeScript
  format          rewrite the sources in the project's style
END
}

build() {
  need_packages
  mkdir -p dist .cache
  compile_wasm simd -msimd128
  compile_wasm portable
  compile_judge
  node web/build/bundle.js
  node_modules/.bin/tsc -p web/build/tsconfig.types.json
}

case "${1:-build}" in
build) build ;;
serve)
  build
  exec node web/build/serve.js "${2:-8080}"
  ;;
test)
  build
  if [ "${2:-}" = quick ]; then
    lint_web
    run_quick_tests
  else
    lint
    run_tests
  fi
  ;;
bench)
  build
  bench "${@:2}"
  ;;
fuzz)
  build
  fuzz "${2:-600}"
  ;;
coverage)
  build
  coverage
  ;;
format) format ;;
-h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
