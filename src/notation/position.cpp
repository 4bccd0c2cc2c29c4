#include "notation/position.hpp"

#include <algorithm>
#include <array>

#include "fourinarow/moves.hpp"
#include "game/digit_reader.hpp"
#include "notation/picture.hpp"
#include "notation/rounding.hpp"
#include "util/text.hpp"

namespace fourinarow {

// Each is defined in the file of its kind.
Notation read_link, read_fen, read_kaggle_board, read_uci_row, read_coloured_moves;
Writing write_digits, write_letters, write_squares, write_link, write_fen, write_kaggle_board,
    write_uci_row;

namespace {

/// The first that fits is the one.
constexpr std::array<Notation*, 5> notations = {read_link, read_fen, read_kaggle_board,
                                                read_uci_row, read_coloured_moves};

/// `text` without the quotes and brackets round the whole of it.
std::string_view unwrapped(std::string_view text) {
    // Spreadsheets are made to keep digits as text by ="4453" and by '4453.
    if (text.starts_with("=\"") || (text.starts_with('\'') && !contains(text.substr(1), '\''))) {
        text.remove_prefix(1);
    }
    while (const auto inside = inside_pair(text)) {
        text = trim(*inside);
    }
    return text;
}

std::optional<DropList> read_by_table(std::string_view text, Spelling spelling) {
    for (Notation* const read : notations) {
        if (std::optional<DropList> list = read(text, spelling)) {
            return list;
        }
    }
    return std::nullopt;
}

/// A path or a web address may have the slashes of a FEN, and be a title all the same.
bool is_in_notation(std::string_view text, Numbering numbering) {
    const std::optional<DropList> list = read_by_table(unwrapped(text), {numbering});
    return list && (!contains(text, '/') || contains(text, "pos=") ||
                    keyword(text).find_first_not_of("ry0123456789/ ,;\"") == std::string::npos);
}

bool is_year(std::string_view word) {
    return is_digits(word) && (word.size() == 4 || word.size() == 8) &&
           (word.starts_with("19") || word.starts_with("20"));
}

bool is_capitalised(std::string_view word) {
    return word.size() > 1 && word[0] != to_lower(word[0]) && word[1] >= 'a';
}

}  // namespace

DropList read_drops(std::string_view text, Spelling spelling) {
    const std::string tidied = tidy(text);
    const std::string_view bare = unwrapped(tidied);
    std::optional<DropList> list = read_by_table(bare, spelling);
    if (!list) {
        list = read_spoilt_number(bare, spelling);
    }
    if (!list) {
        list = read_move_list(bare, spelling);
    }
    // The numbers over a drawn grid would else pass for a game.
    if (bare.starts_with("1   2   3   4   5   6   7") ||
        (list->error && list->has_history && resembles_picture(tidied))) {
        list = unreadable(ErrorKind::BadColumn, "this looks like a picture of a grid; pass --grid");
        list->has_history = false;
    }
    return *std::move(list);
}

Result<GameRecord> read_position(std::string_view text, Spelling spelling) {
    // A legal run is most of all input, and needs none of the rest unless it may have been rounded.
    if (GameRecord run; DigitReader::read(text, spelling.numbering, run.game) == text.size() &&
                        !may_be_rounded(text, spelling)) {
        return run;
    }
    const DropList list = read_drops(text, spelling);
    const Result<Game> game = play_drops(Game(), list, spelling.numbering);
    if (!game) {
        return game.error();
    }
    return GameRecord{.game = *game, .has_history = list.has_history};
}

Result<Game> parse_game(std::string_view text) {
    const Result<GameRecord> record =
        text.size() > text_limit ? too_long_error() : read_position(without_comment(text), {});
    return record ? Result<Game>(record->game) : record.error();
}

bool resembles_position(std::string_view text, Numbering numbering) {
    const std::string tidied = tidy(text);
    const std::vector<std::string_view> words = split(tidied, " \t,;-./()[]{}\"'`=+");
    const auto is_columns = [numbering](std::string_view word) {
        return word.find_first_not_of("0123456789abcdefgABCDEFG") == std::string_view::npos &&
               !is_capitalised(word) &&
               (!is_year(word) || (numbering == Numbering::FromZero &&
                                   word.find_first_of("789") == std::string_view::npos));
    };
    return !words.empty() && (std::all_of(words.begin(), words.end(), is_columns) ||
                              keyword(words.front()) == "startpos" ||
                              (words.size() == 1 && keyword(words.front()) == empty_game_name) ||
                              is_in_notation(tidied, numbering));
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
