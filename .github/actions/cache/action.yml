name: Cache
description: Keeps the tools that `cargo xtask` installs, and the compiled libraries
runs:
  using: composite
  steps:
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/mindmap
