# A GitHub Actions workflow that fails when the cases, or a port of Alden, drift.
# It expects a checkout of fourinarow; in another project, install its .deb instead of building.
name: Alden
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Build and install
        run: scripts/play --version && sudo cmake --install build
      - name: Regression cases
        run: fourinarow check examples/regression.txt
      - name: The port agrees with Alden
        run: fourinarow check --against 'python3 examples/alden.py'
