# Pushing a tag such as v1.3.0 builds that release, publishes it, and then tries the action on it.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12 # scripts/release takes its libraries from Debian.
    steps:
      - name: Install what micromamba needs
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3 # scripts/release installs zig with it.
        with:
          init-shell: none
      - name: Build and test
        run: scripts/release "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build-dist
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: build-dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" build-dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
  try:
    needs: publish
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./
      - name: Check the example cases
        run: fourinarow check examples/regression.txt
