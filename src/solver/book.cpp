#include "solver/book.hpp"

#include <algorithm>
#include <cassert>

#include "game/bitboard.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {
namespace {

constexpr int book_score_bits = 6;

/// The columns in base 3, each from the bottom: 1 for the mover's disc, 2 for the other's, and 0
/// between columns.
std::uint64_t ternary_code(const Position& position) {
    std::uint64_t code = 0;
    for (const Column column : all_columns) {
        code *= 3;
        for (int row = 0; row < position.height(column); ++row) {
            code = 3 * code + ((position.mover() & bit_of({column, row})) != 0 ? 1 : 2);
        }
    }
    return code;
}

std::uint64_t number_in(const Book::Record& record) {
    std::uint64_t number = 0;
    for (const std::uint8_t byte : record) {
        number = (number << 8) | byte;
    }
    return number;
}

}  // namespace

std::uint64_t Book::code_of(const Position& position) {
    assert(position.discs() <= most_discs);
    return std::min(ternary_code(position), ternary_code(mirrored(position)));
}

Book::Record Book::record_of(const Position& position, int score) {
    std::uint64_t number =
        (code_of(position) << book_score_bits) | static_cast<std::uint64_t>(score + score_limit);
    Record record{};
    for (auto byte = record.rbegin(); byte != record.rend(); ++byte, number >>= 8) {
        *byte = static_cast<std::uint8_t>(number);
    }
    return record;
}

std::optional<int> Book::find(const Position& position) const {
    if (records_.empty() || position.discs() > most_discs) {
        return std::nullopt;
    }
    const std::uint64_t code = code_of(position);
    const auto found = std::partition_point(
        records_.begin(), records_.end(),
        [code](const Record& record) { return number_in(record) >> book_score_bits < code; });
    if (found == records_.end() || number_in(*found) >> book_score_bits != code) {
        return std::nullopt;
    }
    return static_cast<int>(number_in(*found) % (1 << book_score_bits)) - score_limit;
}

}  // namespace fourinarow::solver
