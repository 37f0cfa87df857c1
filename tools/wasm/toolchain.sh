# shellcheck shell=bash
# Source this at the root of the checkout. It installs what a build for WebAssembly lacks, in the build folder, and
# puts that on the PATH.

target=wasm32-unknown-unknown
mkdir -p "${CARGO_TARGET_DIR:-target}"
export CARGO_TARGET_DIR
CARGO_TARGET_DIR="$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/wasm"
# Every browser since 2023 has the vector instructions, which Othello's network and Wordle's scoring need.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
tools="$CARGO_TARGET_DIR/tools"
export PATH="$tools/rust/bin:$tools/bin:$PATH"

if [[ ! -d "$(rustc --print target-libdir --target "$target")" ]] && ! rustup target add "$target"; then
    # conda-forge is for machines on which rustup can fetch nothing.
    micromamba create --quiet --yes --prefix "$tools/rust" --channel conda-forge --no-deps \
        {rust,"rust-std-$(rustc --print host-tuple)","rust-std-$target"}=1.96.0
    hash -r
fi

# These must be of the version that our code links. Their default feature is TLS, which takes a minute to build.
cargo fetch --locked
bindgen=$(cargo pkgid wasm-bindgen)
cargo install --quiet --debug --no-default-features --root "$tools" --bin wasm-bindgen --bin wasm-bindgen-test-runner \
    "wasm-bindgen-cli@${bindgen##*@}"
