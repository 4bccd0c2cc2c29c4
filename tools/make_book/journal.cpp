#include "make_book/journal.hpp"

#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>

#include "solver/book.hpp"
#include "solver/score.hpp"

namespace fourinarow::bookgen {
namespace {

using solver::Book;

Solved parse_journal_line(const std::string& line) {
    std::istringstream fields(line);
    std::string digits;
    Solved solved;
    fields >> digits >> solved.score >> solved.nodes;
    const std::optional<Game> game = Game::from_digits(digits);
    if (!fields || !game || game->size() > Book::most_discs ||
        std::abs(solved.score) > solver::score_limit) {
        throw std::runtime_error("not a line of a journal: " + line);
    }
    solved.game = *game;
    return solved;
}

}  // namespace

Journal::Journal(const std::filesystem::path& path) {
    if (std::filesystem::exists(path)) {
        read(path);
    }
    file_.open(path, std::ios::app);
    if (!file_) {
        throw std::runtime_error("cannot open " + path.string());
    }
}

void Journal::read(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::uintmax_t whole_bytes = 0;
    for (std::string line; std::getline(file, line) && !file.eof();) {
        const Solved solved = parse_journal_line(line);
        entries_.emplace(Book::code_of(solved.game.position()), solved);
        whole_bytes += line.size() + 1;
    }
    if (!file.eof()) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::filesystem::resize_file(path, whole_bytes);
}

void Journal::add(const Solved& solved) {
    const std::lock_guard lock(mutex_);
    entries_.emplace(Book::code_of(solved.game.position()), solved);
    file_ << solved.game.digits() << ' ' << solved.score << ' ' << solved.nodes << std::endl;
    if (!file_) {
        throw std::runtime_error("cannot write the journal");
    }
}

const Solved* Journal::find(const Position& position) const {
    const auto found = entries_.find(Book::code_of(position));
    return found == entries_.end() ? nullptr : &found->second;
}

}  // namespace fourinarow::bookgen
