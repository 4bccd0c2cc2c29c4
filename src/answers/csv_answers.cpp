#include "answers/csv_answers.hpp"

#include <fmt/format.h>

#include "notation/error_text.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

/// Whether `moves` would be refused for the same reason if they were read from a cell. Not all are:
/// in a cell, `4453 2` would be a legal game, and `#1` a comment.
bool is_refused_again(std::string_view moves, Numbering numbering, ErrorKind kind) {
    if (moves.empty() || moves != printable(moves) || moves.size() > text_limit / 4 ||
        is_among(moves.front(), "#`=+-@") || contains(keyword(moves), "moves")) {
        return false;
    }
    const Result<AnnotatedGame> again = read_position(moves, {numbering, Storage::QuotedCell});
    return !again && again.error().kind == kind;
}

std::string whole_row(std::string_view moves, std::string_view cells, const AnnotatedGame& given,
                      std::string_view error, Numbering numbering) {
    return fmt::format("{}{},{},{},{}{}", moves, cells, given.first ? name_of(*given.first) : "",
                       unknown_in(given), error, end_of_row(numbering));
}

}  // namespace

std::string column_headings(std::string_view stem) {
    std::string headings;
    for (const Column column : all_columns) {
        headings += fmt::format(",{}_{}", stem, column.letter());
    }
    return headings;
}

std::string csv_heading_row(std::string_view kept, std::string_view answers, Numbering numbering) {
    return fmt::format("moves{}{},first,unknown,error{}", kept, answers, end_of_header(numbering));
}

std::string csv_answer_row(const AnnotatedGame& given, Numbering numbering,
                           std::string_view cells) {
    return whole_row(moves_cell(given.game, numbering), cells, given, "", numbering);
}

std::string csv_error_row(const Record& record, const GameOptions& options, std::string_view cells,
                          const Error& error) {
    const Result<AnnotatedGame> read = read_game(record, options);
    const AnnotatedGame given = read ? *read : AnnotatedGame{};
    std::string moves(lost_position);
    if (read) {
        moves = moves_cell(given.game, options.numbering);
    } else if (!record.error && is_refused_again(record.moves, options.numbering, error.kind)) {
        moves = csv_quoted(record.moves);
    }
    return whole_row(moves, cells, given,
                     csv_cell(fmt::format("{}: {}", name_of(error.kind), describe(error))),
                     options.numbering);
}

}  // namespace fourinarow
