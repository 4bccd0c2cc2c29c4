#include "make_book/plan.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "game/bitboard.hpp"
#include "solver/score.hpp"

namespace fourinarow::bookgen {
namespace {

using solver::Book;
using Codes = std::unordered_set<std::uint64_t>;

std::vector<Game> unfinished_children(const Game& game) {
    std::vector<Game> children;
    for (const Column column : centre_order) {
        if (Game child = game; !child.drop(column) && !child.is_over()) {
            children.push_back(child);
        }
    }
    return children;
}

bool is_new(const Game& game, Codes& seen) {
    return seen.insert(Book::code_of(game.position())).second;
}

void collect_missing(const Game& game, const Journal& journal, Codes& seen,
                     std::vector<Game>& missing) {
    if (!is_new(game, seen)) {
        return;
    }
    if (game.size() < full_discs) {
        for (const Game& child : unfinished_children(game)) {
            collect_missing(child, journal, seen, missing);
        }
    } else if (journal.find(game.position()) == nullptr) {
        missing.push_back(game);
    }
}

std::vector<const Solved*> costliest_first(const Journal& journal) {
    std::vector<const Solved*> entries;
    entries.reserve(journal.entries().size());
    for (const auto& [code, solved] : journal.entries()) {
        entries.push_back(&solved);
    }
    std::sort(entries.begin(), entries.end(),
              [](const Solved* a, const Solved* b) { return a->nodes > b->nodes; });
    return entries;
}

/// Scores the positions before the full layer, and keeps a record of each.
class Minimax {
public:
    Minimax(const Journal& journal, std::vector<Book::Record>& records)
        : journal_(&journal), records_(&records) {}

    int score(const Game& game) {
        const std::uint64_t code = Book::code_of(game.position());
        if (game.size() == full_discs) {
            return journal_->entries().at(code).score;
        }
        if (const auto found = scores_.find(code); found != scores_.end()) {
            return found->second;
        }
        int best = winning_drops(game.position()) != 0 ? solver::win_with_disc(game.size() + 1)
                                                       : -solver::score_limit;
        for (const Game& child : unfinished_children(game)) {
            best = std::max(best, -score(child));
        }
        scores_.emplace(code, best);
        records_->push_back(Book::record_of(game.position(), best));
        return best;
    }

private:
    const Journal* journal_;
    std::vector<Book::Record>* records_;
    std::unordered_map<std::uint64_t, int> scores_;
};

}  // namespace

std::vector<Game> missing_from_full_layer(const Journal& journal) {
    Codes seen;
    std::vector<Game> missing;
    collect_missing(Game(), journal, seen, missing);
    return missing;
}

std::vector<Game> likely_slow(const Journal& journal, std::size_t count) {
    Codes seen;
    std::vector<Game> games;
    for (const Solved* parent : costliest_first(journal)) {
        if (games.size() == count) {
            break;
        }
        for (const Game& child : unfinished_children(parent->game)) {
            if (games.size() < count && child.size() <= Book::most_discs &&
                winning_drops(child.position()) == 0 && journal.find(child.position()) == nullptr &&
                is_new(child, seen)) {
                games.push_back(child);
            }
        }
    }
    // Neighbours side by side find more of each other's work in the table.
    std::sort(games.begin(), games.end(),
              [](const Game& a, const Game& b) { return a.digits() < b.digits(); });
    return games;
}

std::vector<Book::Record> book_records(const Journal& journal) {
    std::vector<Book::Record> records;
    Minimax(journal, records).score(Game());
    for (const auto& [code, solved] : journal.entries()) {
        records.push_back(Book::record_of(solved.game.position(), solved.score));
    }
    std::sort(records.begin(), records.end());
    return records;
}

}  // namespace fourinarow::bookgen
