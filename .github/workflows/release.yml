name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, parts: portable linux-x86_64 linux-aarch64 }
          - { runner: macos-15, parts: macos-aarch64 macos-x86_64 }
          - { runner: windows-2025, parts: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-python@v5
        with: { python-version: "3.12" }
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist ${{ matrix.parts }}
      - name: Install this system's wheels, and run them
        run: |
          python -m pip install numpy
          python -m pip install --no-index --find-links target/packages samebits samebits-check
          python -c 'import samebits; assert samebits.pcg(0) == 0x07BB2FE2'
          cd tests/surface/lint-1
          samebits-check lint . --strict --baseline baseline.json
      - name: Build the C example against this system's archive
        run: |
          archive=$(ls "$PWD"/target/packages/samebits-*-"$(rustc --print host-tuple)".*)
          mkdir target/unpacked
          (cd target/unpacked && cmake -E tar xf "$archive" && mv samebits-* prefix)
          cmake -S ffi-c/examples/cpp -B target/example -DCMAKE_PREFIX_PATH="$PWD/target/unpacked/prefix"
          cmake --build target/example --config Release
      - if: runner.os == 'Linux'
        name: Install every other package
        run: PACKAGES=target/packages cargo xtask test installs
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/packages
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Gather the packages, and their checksums
        run: |
          mkdir ../packages
          cat ./*/SHA256SUMS > ../packages/SHA256SUMS
          rm ./*/SHA256SUMS
          mv ./*/* ../packages
          cd ../packages
          sha256sum --check SHA256SUMS
      - name: The tag must be the version
        run: test -f "../packages/samebits-${GITHUB_REF_NAME#v}.tgz"
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ../packages/*
        env:
          GH_TOKEN: ${{ github.token }}
