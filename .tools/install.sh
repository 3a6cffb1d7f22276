# shellcheck shell=bash
# Finds the tools that build.sh needs, and installs those that are missing.

EMSCRIPTEN_VERSION=3.1.58
EMSCRIPTEN_HOME="${XDG_CACHE_HOME:-$HOME/.cache}/supercup/emscripten-$EMSCRIPTEN_VERSION"

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  say "build.sh: $*"
  exit 1
}

# system_install APT_PACKAGES BREW_PACKAGES: fails if neither manager can do it.
system_install() {
  local packages sudo=()
  if have apt-get; then
    read -ra packages <<<"$1"
    if [ "$(id -u)" != 0 ]; then
      have sudo || return 1
      sudo=(sudo)
      [ -t 0 ] || sudo+=(-n)
    fi
    say "Installing $1 with apt"
    [ -n "${APT_UPDATED:-}" ] || "${sudo[@]}" apt-get update -qq >&2 || true
    APT_UPDATED=1
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
  elif have brew && [ -n "$2" ]; then
    read -ra packages <<<"$2"
    say "Installing $2 with Homebrew"
    brew install "${packages[@]}" >&2
  else
    return 1
  fi
}

# need WHAT APT_PACKAGES BREW_PACKAGES CHECK...: installs unless the check passes.
need() {
  local what=$1 apt=$2 brew=$3
  shift 3
  "$@" && return
  system_install "$apt" "$brew" && hash -r && "$@" && return
  give_up "$what is missing and could not be installed. Run 'sudo apt-get install $apt'" \
    "(Debian, Ubuntu) or 'brew install $brew' (macOS), then try again."
}

need_packages() {
  if ! have npm || ! node -e 'const [major, minor] = process.versions.node.split(".");
    process.exit(major > 20 || (major == 20 && minor >= 19) ? 0 : 1)'; then
    give_up "Node.js 20.19 or newer, with npm, is missing. Install it from https://nodejs.org."
  fi
  if [ ! -x node_modules/.bin/esbuild ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
    say "Installing npm packages"
    npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
  fi
}

# Sets the array `emcc`. A conda environment wraps emcc alone, since it brings a Node of its own.
need_emscripten() {
  local conda
  emcc=("${EMCC:-emcc}")
  have "${emcc[0]}" && return
  [ -z "${EMCC:-}" ] || give_up "EMCC is set to '$EMCC', which is not a program."
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    if [ ! -e "$EMSCRIPTEN_HOME/bin/emcc" ]; then
      say "Installing Emscripten $EMSCRIPTEN_VERSION (1.9 GB) in $EMSCRIPTEN_HOME"
      if ! "$conda" create -y -q -p "$EMSCRIPTEN_HOME" --override-channels -c conda-forge \
        "emscripten=$EMSCRIPTEN_VERSION" >/dev/null; then
        rm -rf "$EMSCRIPTEN_HOME"
        continue
      fi
    fi
    # shellcheck disable=SC2034 # compile.sh uses it
    emcc=("$conda" run -p "$EMSCRIPTEN_HOME" emcc)
    return
  done
  need Emscripten emscripten emscripten have emcc
}

need_compiler() { need "A C compiler" "gcc libc6-dev" gcc have "${CC:-cc}"; }

can_sanitize() {
  have clang && echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    clang -x c -fsanitize=fuzzer,address,undefined -o /dev/null - 2>/dev/null
}

have_simde() { echo '#include <simde/wasm/simd128.h>' | clang -E -x c - >/dev/null 2>&1; }

need_native_checks() {
  need "Clang with its sanitizers and libFuzzer" "clang libclang-rt-dev" llvm can_sanitize
  need SIMDe libsimde-dev simde have_simde
  need llvm-cov llvm llvm have llvm-cov
}

need_linters() {
  need clang-format clang-format clang-format have clang-format
  need clang-tidy clang-tidy llvm have clang-tidy
  need ShellCheck shellcheck shellcheck have shellcheck
}

have_browser() { node tests/support/find-browser.js "$1" >/dev/null; }
need_chromium() { need Chromium chromium "--cask chromium" have_browser chromium; }
need_firefox() { need Firefox firefox-esr "--cask firefox" have_browser firefox; }
