# Copy this file to .github/workflows/alden.yml in your own repository. It fails when one of your
# cases no longer holds, or when your port of Alden stops agreeing with him.
name: Alden
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      # CHANGE THIS: replace OWNER with an account whose public copy of fourinarow has this release.
      - uses: OWNER/fourinarow@v1.3.0
      # CHANGE THIS: name your own file of cases, or remove the step.
      - name: Regression cases
        run: fourinarow check examples/regression.txt
      # CHANGE THIS: give the command that starts your port, or remove the step.
      - name: The port agrees with Alden
        run: fourinarow check --against 'python3 examples/alden.py'
