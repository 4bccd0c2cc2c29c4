#include "words/grid_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "util/phrases.hpp"

namespace fourinarow {

/// Runs of one side's discs are counted, and empty columns share a sentence, to spare the listener.
std::string grid_in_words(Bitboard gold, Bitboard red, const Names& names, Numbering numbering) {
    const Position discs(gold, gold | red);
    std::string text;
    std::vector<std::string> empty;
    for (const Column column : all_columns) {
        std::vector<std::string> runs;
        const auto side_at = [&](int row) {
            return (gold & bit_of({column, row})) != 0 ? Side::Gold : Side::Red;
        };
        for (int row = 0, start = 0; row < discs.height(column); ++row) {
            if (row + 1 == discs.height(column) || side_at(row + 1) != side_at(row)) {
                const std::string owner = names.owner(side_at(row));
                runs.push_back(row == start ? owner
                                            : fmt::format("{} of {}", row - start + 1, owner));
                start = row + 1;
            }
        }
        if (runs.empty()) {
            empty.emplace_back(1, digit_of(column, numbering));
        } else {
            text += fmt::format("Column {}, from the bottom: {}.{}\n", digit_of(column, numbering),
                                fmt::join(runs, ", "), discs.is_open(column) ? "" : " It is full.");
        }
    }
    if (text.empty()) {
        return "The grid is empty.\n";
    }
    if (empty.size() == 1) {
        return text + fmt::format("Column {} is empty.\n", empty.front());
    }
    return empty.empty() ? text : text + fmt::format("Columns {} are empty.\n", listed(empty));
}

}  // namespace fourinarow
