#include "notation/position.hpp"

#include <algorithm>
#include <array>

#include "fourinarow/moves.hpp"
#include "game/digit_reader.hpp"
#include "notation/picture_layout.hpp"
#include "util/text.hpp"

namespace fourinarow {

// In move_list.cpp.
std::optional<DropList> read_link(std::string_view text, Spelling spelling);
std::optional<DropList> read_coloured_moves(std::string_view text, Spelling spelling);
void write_digits(std::string& out, const Game& game, Numbering numbering);
void write_letters(std::string& out, const Game& game, Numbering numbering);
void write_squares(std::string& out, const Game& game, Numbering numbering);
void write_link(std::string& out, const Game& game, Numbering numbering);

// In board_line.cpp.
std::optional<DropList> read_fen(std::string_view text, Spelling spelling);
std::optional<DropList> read_kaggle_board(std::string_view text, Spelling spelling);
std::optional<DropList> read_uci_row(std::string_view text, Spelling spelling);
void write_fen(std::string& out, const Game& game, Numbering numbering);
void write_kaggle_board(std::string& out, const Game& game, Numbering numbering);
void write_uci_row(std::string& out, const Game& game, Numbering numbering);

// In rounding.cpp.
/// Whether `text` is a number too long for a spreadsheet or JavaScript to have kept it exactly.
bool may_be_rounded(std::string_view text, Spelling spelling);
/// Refuses a number that may have lost digits, and reads one such as `443.534.441` or `4453,00`.
std::optional<DropList> read_formatted_number(std::string_view text, Spelling spelling);

namespace {

/// A notation's reader. It is given tidied text with no quotes or brackets round it, and returns
/// nothing if the text is in some other notation.
using Notation = std::optional<DropList>(std::string_view text, Spelling spelling);

/// They are tried in this order.
constexpr std::array<Notation*, 6> notations = {
    read_link, read_fen, read_tensor, read_kaggle_board, read_uci_row, read_coloured_moves};

/// `text` without the quotes and brackets round the whole of it.
std::string_view unwrapped(std::string_view text) {
    // People write ="4453" or '4453 to make a spreadsheet keep digits as text.
    if (text.starts_with("=\"") || (text.starts_with('\'') && !contains(text.substr(1), '\''))) {
        text.remove_prefix(1);
    }
    while (const auto inside = inside_pair(text)) {
        text = trim(*inside);
    }
    return text;
}

std::optional<DropList> read_by_notation(std::string_view text, Spelling spelling) {
    for (Notation* const read : notations) {
        if (std::optional<DropList> list = read(text, spelling)) {
            return list;
        }
    }
    return std::nullopt;
}

/// Whether `text` is in one of the `notations`. A path or a web address may have the slashes of a
/// FEN, but it does not count.
bool is_in_notation(std::string_view text, Numbering numbering) {
    const std::optional<DropList> list = read_by_notation(unwrapped(text), {numbering});
    const bool may_be_path =
        contains(text, '/') && !contains(text, "pos=") &&
        keyword(text).find_first_not_of("ry0123456789/ ,;\"") != std::string::npos;
    return list && !may_be_path;
}

bool is_year(std::string_view word) {
    return is_digits(word) && (word.size() == 4 || word.size() == 8) &&
           (word.starts_with("19") || word.starts_with("20"));
}

/// Takes `4458` and `d1`, and leaves `Feb` and `2024`. From zero, `2024` is a game like any other.
bool could_be_moves(std::string_view word, Numbering numbering) {
    const bool is_zero_based_game =
        numbering == Numbering::FromZero && word.find_first_of("789") == std::string_view::npos;
    return word.find_first_not_of("0123456789abcdefgABCDEFG") == std::string_view::npos &&
           !is_capitalised(word) && (!is_year(word) || is_zero_based_game);
}

/// `text` without the marks that books put after a square, as in `e1? c1!!`. A mark after anything
/// else stays, so that the typo `445?` is still an error.
std::string without_annotations(std::string_view text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        kept += text[at];
        const bool ends_square = at > 0 && is_digit(text[at]) && column_of_letter(text[at - 1]);
        if (ends_square) {
            const std::string_view after = text.substr(at + 1, 2);
            at += std::min(after.find_first_not_of("!?"), after.size());
        }
    }
    return kept;
}

}  // namespace

DropList read_drops(std::string_view text, Spelling spelling) {
    const std::string tidied = tidy(text);
    const std::string_view bare = unwrapped(tidied);
    std::optional<DropList> list = read_by_notation(bare, spelling);
    // `4,0` may be a number with a decimal comma, but `[4,0]` is a list.
    const bool is_list = tidied.find_first_of("[({") != std::string::npos && contains(bare, ',');
    if (!list && !is_list) {
        list = read_formatted_number(bare, spelling);
    }
    if (!list) {
        list = read_move_list(without_annotations(bare), spelling);
    }
    // The column numbers above a drawn grid would otherwise be read as a game.
    const bool numbers_columns = bare.starts_with("1   2   3   4   5   6   7");
    const bool has_bad_moves = list->error && list->has_history;
    if (numbers_columns || (has_bad_moves && resembles_picture(tidied))) {
        list = unreadable(ErrorKind::BadColumn, "this looks like a picture of a grid; pass --grid");
        list->has_history = false;
    }
    return *std::move(list);
}

Result<AnnotatedGame> game_of(const DropList& list, Numbering numbering) {
    const Result<Game> game = play_drops(Game(), list, numbering);
    if (!game) {
        return game.error();
    }
    return AnnotatedGame{.game = *game, .first = list.first, .has_history = list.has_history};
}

Result<AnnotatedGame> read_position(std::string_view text, Spelling spelling) {
    // Most input is a legal game in one run, such as `4453`, which needs no further thought.
    static constexpr AnnotatedGame empty_game{};  // Copying it is quicker than making one.
    Result<AnnotatedGame> given = empty_game;
    if (DigitReader::read(text, spelling.numbering, given->game) != text.size() ||
        may_be_rounded(text, spelling)) {
        given = game_of(read_drops(text, spelling), spelling.numbering);
    }
    return given;
}

Result<Game> parse_game(std::string_view text) {
    const Result<AnnotatedGame> record =
        text.size() > text_limit ? too_long_error() : read_position(without_comment(text), {});
    return record ? Result<Game>(record->game) : record.error();
}

bool resembles_position(std::string_view text, Numbering numbering) {
    const std::string tidied = tidy(text);
    const std::string unmarked = without_annotations(tidied);
    const std::vector<std::string_view> words = split(unmarked, " \t,;-./()[]{}\"'`=+");
    if (words.empty()) {
        return false;
    }
    const auto is_moves = [&](std::string_view word) { return could_be_moves(word, numbering); };
    const std::string first_word = keyword(words.front());
    const bool names_empty_grid =
        first_word == "startpos" || (first_word == empty_game_name && words.size() == 1);
    return std::ranges::all_of(words, is_moves) || names_empty_grid ||
           is_in_notation(tidied, numbering);
}

bool is_capitalised(std::string_view word) {
    return word.size() > 1 && word[0] != to_lower(word[0]) && word[1] >= 'a';
}

bool is_single_move(std::string_view text) {
    return text.size() == 1 || (text.size() == 2 && is_letter(text[0]) && is_digit(text[1]));
}

std::string move_string(const Game& game, Numbering numbering) {
    if (game.size() == 0) {
        return std::string(empty_game_name);
    }
    std::string digits;
    for (int index = 0; index < game.size(); ++index) {
        digits += digit_of(game.move(index), numbering);
    }
    return digits;
}

std::string_view without_comment(std::string_view text) {
    std::size_t mark = text.find('#', 1);
    while (mark != std::string_view::npos && !is_among(text[mark - 1], " \t")) {
        mark = text.find('#', mark + 1);
    }
    return text.substr(0, mark);
}

std::optional<std::string_view> inside_pair(std::string_view text) {
    constexpr std::array<std::string_view, 6> pairs = {"\"\"", "''", "``", "[]", "()", "{}"};
    for (const std::string_view pair : pairs) {
        if (text.size() >= 2 && text.front() == pair.front() &&
            text.find_first_of(pair, 1) == text.size() - 1 && text.back() == pair.back()) {
            return text.substr(1, text.size() - 2);
        }
    }
    return std::nullopt;
}

std::span<const NotationWriter> notation_writers() {
    static constexpr auto writers = std::to_array<NotationWriter>({
        {"digits", write_digits, true},
        {"letters", write_letters, true},
        {"squares", write_squares, true},
        {"fen", write_fen, false},
        {"kaggle", write_kaggle_board, false},
        {"uci", write_uci_row, false},
        {"link", write_link, true},
    });
    return writers;
}

}  // namespace fourinarow
