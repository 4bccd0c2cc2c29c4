#!/usr/bin/env bash
# Plays a whole game through one long-lived `fourinarow move`. Give your columns as arguments.
set -euo pipefail

(($# > 0)) || set -- 4 3 3 4 3 1 2
coproc ALDEN { fourinarow move; }

game=''
is_over() { [[ $(fourinarow result "$game") != ongoing ]]; }

for column in "$@"; do
    fourinarow validate "$game$column" >/dev/null
    game+=$column
    is_over && break
    echo "${game:-start}" >&"${ALDEN[1]}"
    read -r answer <&"${ALDEN[0]}"
    game+=$answer
    is_over && break
done
fourinarow show "$game"
