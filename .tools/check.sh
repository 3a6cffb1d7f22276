# shellcheck shell=bash
# Linting, tests, coverage, fuzzing and the benchmark.
# shellcheck disable=SC2154 # compile.sh sets SOLVER and C_FLAGS

PATH="$PWD/node_modules/.bin:$PATH"
C_FILES=(c/*.[ch] c/kernels/*.[ch] tests/*/*.[ch])
# SIMDe stands in for wasm_simd128.h, so that the SIMD kernels run natively under the sanitizers.
NATIVE_SIMD=(-Itests/native/simde -Wno-pass-failed)
SANITIZE=(-g -O1 "-fsanitize=address,undefined" -fno-sanitize-recover=all)

format() {
  need_packages
  need_linters
  clang-format -i "${C_FILES[@]}"
  biome check --write
}

# clang-tidy counts the warnings that it hides in system headers.
without_counts() { grep -v 'warnings generated' >&2; }

lint_web() {
  biome ci --error-on-warnings
  tsc -p web
}

lint() {
  need_linters
  need_native_checks
  say "Linting"
  clang-format --dry-run -Werror "${C_FILES[@]}"
  printf '%s\n' "${C_FILES[@]}" | grep '\.c$' | grep -v c/wasm.c |
    xargs -P 2 -I{} clang-tidy --quiet {} -- "${C_FLAGS[@]}" "${NATIVE_SIMD[@]}" 2> >(without_counts)
  clang-tidy --quiet c/wasm.c -- "${C_FLAGS[@]}" --target=wasm32 -ffreestanding 2> >(without_counts)
  shellcheck -x build.sh .ci/run .tools/*.sh
  lint_web
}

# compile_native OUTPUT KERNELS MAIN FLAG...
compile_native() {
  local output=".cache/$1" kernels=$2 main=$3
  shift 3
  is_stale "$output" tests/native || return 0
  clang "${C_FLAGS[@]}" -Werror "${NATIVE_SIMD[@]}" "$@" "${SOLVER[@]}" c/kernels/*_"$kernels".c \
    "$main" -o "$output"
}

# The programs that tests/native/*.test.js run.
compile_checks() {
  local kernels
  need_native_checks
  say "Compiling the native checks"
  for kernels in portable simd; do
    compile_native "check-$kernels" $kernels tests/native/check.c "${SANITIZE[@]}" &
    compile_native "fuzz-$kernels" $kernels tests/native/fuzz.c "${SANITIZE[@]}" -fsanitize=fuzzer
    wait $!
  done
  compile_native judge-sanitized portable c/judge.c "${SANITIZE[@]}"
}

node_test() { node --import tsx --test --test-reporter=spec "$@"; }

run_tests() {
  local file files=(tests/page/{chromium,firefox}.js)
  for file in tests/*/*.test.js; do
    [[ $file == tests/page/* ]] || files+=("$file")
  done
  compile_checks
  need_chromium
  need_firefox
  solver_coverage
  node_test --test-concurrency=2 "${files[@]}"
}

# Starting Node takes longer than most of these files do, so two processes load half of them each.
run_quick_tests() {
  local file halves=("" "") turn=0 status=0
  local slow='/(proof|kernels|seasons|limits|invariance|project-saving)\.test'
  for file in tests/{base,design,import,report,solver,ui}/*.test.js; do
    [[ $file =~ $slow ]] || halves[turn++ % 2]+="await import('./$file');"
  done
  node --import tsx --test-reporter=dot --input-type=module -e "${halves[0]}" &
  node --import tsx --test-reporter=dot --input-type=module -e "${halves[1]}" || status=1
  wait $! && return $status
}

# covers KERNELS: fails unless the native check takes every branch of the solver.
covers() {
  compile_native "covered-$1" "$1" tests/native/check.c -O1 -fprofile-instr-generate \
    -fcoverage-mapping
  LLVM_PROFILE_FILE=".cache/$1.profraw" ".cache/covered-$1" >/dev/null
  llvm-profdata merge ".cache/$1.profraw" -o ".cache/$1.profdata"
  llvm-cov export -format=lcov -instr-profile=".cache/$1.profdata" ".cache/covered-$1" c |
    node tests/native/branches.js "$1"
}

solver_coverage() {
  need_native_checks
  covers portable &
  covers simd
  wait $!
}

coverage() {
  solver_coverage
  c8 --temp-directory .cache/c8 --reports-dir .cache/coverage --include 'web/{base,import,solve,report}/**' \
    --reporter text node --import tsx --test tests/{base,solver,report,import,fuzz}/*.test.js
}

# The C scanner on one core and the readers on the other.
fuzz() {
  compile_checks
  mkdir -p .cache/corpus
  FUZZ_SECONDS=$1 node_test tests/fuzz/*.test.js &
  for kernels in simd portable; do
    ".cache/fuzz-$kernels" -max_total_time=$((($1 + 1) / 2)) -max_len=8192 -verbosity=0 \
      -print_final_stats=1 -artifact_prefix=.cache/ .cache/corpus
  done
  wait $!
}

bench() {
  need_compiler
  need_chromium
  "${CC:-cc}" -std=c11 -O2 tests/bench/textbook.c -o .cache/textbook
  node --import tsx tests/bench/run.js "$@"
}
