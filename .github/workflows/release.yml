# Builds every package, each native one on a runner of its own platform. A tag such as v0.2.0 also
# puts them in a draft release. Nothing is published to a registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.94.0

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { platform: windows-x86_64, runner: windows-2022, target: x86_64-pc-windows-gnu }
          - { platform: macos-aarch64, runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - name: Get the header of the oldest Godot that the addon supports
        uses: actions/checkout@v4
        with:
          repository: godotengine/godot-cpp
          ref: godot-4.4-stable
          path: build/godot-cpp
          sparse-checkout: gdextension
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the tools
        run: |
          rustup toolchain install --no-self-update --target ${{ matrix.target }} "$RUSTUP_TOOLCHAIN"
          pip install -r packages/requirements.txt pytest
      - run: python scripts/package c wheels extensions --platform ${{ matrix.platform }}
        env:
          GDEXTENSION_INTERFACE: build/godot-cpp/gdextension
      - name: Replay the golden games and open the fixtures, from the wheel
        run: |
          pip install dist/python/*.whl
          pytest tests/hosts/test_golden.py tests/python/test_fixtures.py
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.platform }}
          path: |
            dist
            build/package/native

  packages:
    needs: native
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: |
          rustup toolchain install --no-self-update --target wasm32-unknown-unknown "$RUSTUP_TOOLCHAIN"
          micromamba create --yes --channel conda-forge --prefix .tools/cross binaryen=121
          pip install -r packages/requirements.txt
      - run: python scripts/package sdist npm godot unity
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
      - name: Draft a release
        if: github.ref_type == 'tag'
        run: |
          # The tag must be the version.
          test -f "dist/npm/bloodberets-${GITHUB_REF_NAME#v}.tgz"
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*/*
        env:
          GH_TOKEN: ${{ github.token }}
