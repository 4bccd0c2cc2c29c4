#!/usr/bin/env bash
# The smallest useful bot: it takes the most central open column.
#   fourinarow match cmd:examples/bot.sh random
# A bot reads a move string per line ("start" for the empty grid), and prints a column per line.
# Most languages hold output back in a pipe, so flush after each answer.
while read -r moves; do
    for column in 4 3 5 2 6 1 7; do
        discs=${moves//[^$column]/}
        if ((${#discs} < 6)); then
            echo "$column"
            break
        fi
    done
done
