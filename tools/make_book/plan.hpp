// Which positions the book holds, and the order in which to solve them.
#pragma once

#include <cstddef>
#include <vector>

#include "make_book/journal.hpp"
#include "solver/book.hpp"

namespace fourinarow::bookgen {

/// Every position with this many discs is searched. Those with fewer follow by minimax.
inline constexpr int full_discs = 9;
inline constexpr std::size_t most_records = 3'000'000 / sizeof(solver::Book::Record);

/// The unfinished positions of `full_discs` discs that `journal` lacks, up to mirror image.
/// They come depth first, so that neighbours have much of their search in common.
std::vector<Game> missing_from_full_layer(const Journal& journal);

/// Up to `count` deeper positions that `journal` lacks: those one disc on from its costliest
/// entries, since a slow position nearly always follows a slow one.
std::vector<Game> likely_slow(const Journal& journal, std::size_t count);

/// The sorted records of all that `journal` holds and implies. Requires the whole full layer.
std::vector<solver::Book::Record> book_records(const Journal& journal);

}  // namespace fourinarow::bookgen
