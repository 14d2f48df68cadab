# shellcheck shell=bash
# Finds or installs the tools. Sourced by the scripts, from the project's root.
#
# A tool on PATH comes first if its version fits, then conda-forge, then rustup and cargo. Downloads
# go to a per-user cache, so that a clean checkout finds them again.

CACHE=${MINESWEEPER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper}
RUST_VERSION=1.96
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
WASM_OPT_VERSION=121
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
WASM=wasm32-unknown-unknown
LAST_RELEASE_COMMIT=70ac9296f24f0508ce6735f87f570a0c23483272

PATH=$CACHE/trunk/bin:$CACHE/binaryen/bin:$CACHE/nodejs/bin:$PATH
PATH=$CACHE/wasm-bindgen-$BINDGEN_VERSION/bin:$CACHE/rust/bin:$PATH
PATH=$PATH:$CACHE/geckodriver/bin:$CACHE/cargo-fuzz/bin:$CACHE/actionlint/bin:$HOME/.cargo/bin
export PATH
# Trunk takes only "true" or "false" here, where the convention is any value.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# within SECONDS COMMAND...: macOS has no `timeout`.
within() { perl -e 'alarm shift; exec @ARGV or exit 127' "$@"; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$CACHE/$1 conda
  shift
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing $* from conda-forge (under a minute)"
    rm -rf "$folder"
    within 900 "$conda" create --yes --quiet --prefix "$folder" --override-channels \
      --channel conda-forge "$@" >&2 && hash -r && return
    rm -rf "$folder"
  done
  return 1
}

# from_cargo FOLDER CRATE ARGUMENT...
from_cargo() {
  local folder=$CACHE/$1
  shift
  say "Building $1 (a few minutes, once)"
  # These tools run for moments, so a quick build matters more than a quick tool.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 within 2400 cargo install --quiet --root "$folder" "$@" && hash -r
}

# from_apt PACKAGE...: only where that takes no password.
from_apt() {
  local root=(env)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    root=(sudo env)
  fi
  say "Installing $* with apt (about a minute)"
  "${root[@]}" apt-get update -qq >&2 &&
    "${root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

# Links rustup's copy of the pinned Rust into the cache, which leaves the user's default as it is.
rust_from_rustup() {
  local sysroot
  has rustup || return 1
  say "Installing Rust $RUST_VERSION with rustup (about a minute)"
  within 300 rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --component clippy,rustfmt --target "$WASM" >&2 || return 1
  sysroot=$(rustup run "$RUST_VERSION" rustc --print sysroot) || return 1
  mkdir -p "$CACHE" && rm -rf "$CACHE/rust" && ln -s "$sysroot" "$CACHE/rust" && hash -r
}

# Prints a version such as 1.96, or nothing if there is no Rust.
rust_version() { rustc --version 2>/dev/null | sed -n 's/^rustc \(1\.[0-9]*\).*/\1/p' || true; }
has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

has_recent_rust() {
  local version
  version=$(rust_version)
  [ -n "$version" ] && [ "${version#1.}" -ge "${OLDEST_RUST#1.}" ]
}

# Clippy's warnings and the site's size differ between versions, so the pinned one is preferred.
need_rust() {
  local failed=$CACHE/rust-$RUST_VERSION-failed
  if [ "$(rust_version)" = "$RUST_VERSION" ] && has_wasm_target; then return; fi

  # A download that hangs costs minutes, so it is tried once a day while another Rust will do.
  if ! { [ -n "$(find "$failed" -mtime -1 2>/dev/null)" ] && has_recent_rust && has_wasm_target; }; then
    if from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" || rust_from_rustup; then
      return
    fi
    mkdir -p "$CACHE" && touch "$failed"
  fi

  has_recent_rust ||
    fail "Rust $OLDEST_RUST or later is missing. Install rustup, then run: rustup toolchain install $RUST_VERSION --target $WASM"
  has_wasm_target ||
    { has rustup && say "Adding the wasm target (under a minute)" && within 300 rustup target add "$WASM" && has_wasm_target; } ||
    fail "Rust's wasm target is missing. Install rustup, then run: rustup target add $WASM"
  say "Rust $RUST_VERSION could not be installed, so this run uses $(rust_version). Warnings and sizes may differ."
}

need_trunk() {
  # GCC 16 cannot compile the AVX-512 code in Trunk's locked libdeflate. These leave that code out.
  # https://github.com/trunk-rs/trunk/issues/1080
  local flags="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]] ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    CFLAGS="${CFLAGS:-} $flags" from_cargo trunk trunk --version "$TRUNK_VERSION" --locked ||
    fail "Trunk is missing. Run: CFLAGS='$flags' cargo install trunk --version $TRUNK_VERSION --locked"
}

# An old wasm-opt, such as Debian 12's, lacks options that index.html passes to it.
want_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [ "${version:-0}" -ge "$WASM_OPT_VERSION" ] || from_conda binaryen "binaryen=$WASM_OPT_VERSION"; then
    return
  fi
  say "Trunk will download wasm-opt $WASM_OPT_VERSION"
  # Unless it is given a version, Trunk takes any wasm-opt on PATH.
  export TRUNK_TOOLS_WASM_OPT=version_$WASM_OPT_VERSION
}

need_build_tools() {
  has cc || from_apt build-essential || fail "Rust needs a C linker. Install your system's build tools."
  need_rust
  need_trunk

  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    from_cargo "wasm-bindgen-$BINDGEN_VERSION" wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen ||
    say "wasm-bindgen could not be built, so Trunk will download it"

  want_wasm_opt

  # Panic messages name their source files, and the site should not carry this machine's folders.
  local sources flags=
  cargo fetch --quiet --locked --target "$WASM"
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    [[ $sources == *" "* ]] || flags+=" --remap-path-prefix=$sources="
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}

# Exports LAST_RELEASE, a built site that the tests update from. Without the history, as in a
# shallow clone, those tests are reported as skipped.
want_last_release() {
  local site=$CACHE/release-$LAST_RELEASE_COMMIT source
  if ! [ -d "$site" ]; then
    git cat-file -e "$LAST_RELEASE_COMMIT" 2>/dev/null || return 0
    say "Building the last release (a few minutes, once)"
    source=$(mktemp -d)
    git archive "$LAST_RELEASE_COMMIT" | tar -x -C "$source"
    # Its crates have the same names as ours, so the two must not share a build folder.
    env -u CARGO_BUILD_BUILD_DIR "$source/scripts/build" site || return
    mkdir -p "$CACHE" && mv "$source/dist" "$site" && rm -rf "$source"
  fi
  export LAST_RELEASE=$site
}

need_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    { has rustup && within 300 rustup component add clippy rustfmt; } ||
    fail "Clippy or rustfmt is missing. Run: rustup component add clippy rustfmt"
}

need_cargo_fuzz() {
  has cargo-fuzz || from_cargo cargo-fuzz cargo-fuzz --locked ||
    fail "cargo-fuzz is missing. Run: cargo install cargo-fuzz --locked"
}

want_node() {
  { has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; } ||
    from_conda nodejs nodejs
}

need_node_packages() {
  want_node || fail "Node.js 20 or later is missing. Install it."
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the test packages (a few seconds)"
    npm ci --silent
  fi
}

# Exports CHROMIUM, the browser that the tests and benchmarks drive.
need_chromium() {
  find_chromium || { from_apt chromium && find_chromium; } ||
    { npx playwright-core install chromium && CHROMIUM=$(node -p "require('playwright-core').chromium.executablePath()"); } ||
    fail "Chromium is missing. Install it or Chrome, or set CHROMIUM to its path."
  export CHROMIUM
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'; do
    CHROMIUM=$(command -v "$name") && return
  done
  return 1
}

# Exports CHROMIUM_SHELL, in which most tests run sooner. Without it they run in CHROMIUM.
want_chromium_shell() {
  local name=${CHROMIUM_SHELL:-chromium-headless-shell}
  has "$name" || from_apt chromium-headless-shell || say "Chromium's headless shell could not be installed"
  CHROMIUM_SHELL=$(command -v "$name") || true
  export CHROMIUM_SHELL
}

# Without Orca, the tests in which it speaks are reported as skipped.
want_orca() {
  { has orca && has xdotool && has openbox && has Xvfb; } ||
    from_apt --no-install-recommends orca xdotool dbus-x11 at-spi2-core speech-dispatcher \
      speech-dispatcher-espeak-ng openbox xvfb ||
    say "Orca could not be installed"
}

# The tests of a browser that cannot be installed are reported as skipped.
want_other_browsers() {
  has firefox || has firefox-esr || [ -d /Applications/Firefox.app ] || from_apt firefox-esr ||
    say "Firefox could not be installed"
  has geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver geckodriver ||
    say "geckodriver could not be installed"
  { has WebKitWebDriver && has Xvfb; } || from_apt webkit2gtk-driver xvfb ||
    say "WebKitGTK could not be installed"
}
