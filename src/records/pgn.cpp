#include "records/pgn.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace fourinarow {
namespace {

/// The place of the quote that ends the value of the tag with which `text` starts, or `npos`. Cute
/// Games does not escape a quote in a player's name, so only one before a bracket counts.
std::size_t end_of_tag_value(std::string_view text) {
    std::size_t quote = text.find('"', text.find('"') + 1);
    while (quote != std::string_view::npos && !trim(text.substr(quote + 1, 8)).starts_with(']')) {
        quote = text.find('"', quote + 1);
    }
    return quote;
}

/// `value` with `\"` and `\\` undone. Any other backslash stays, as in a path on Windows.
std::string without_escapes(std::string_view value) {
    std::string plain;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == '\\' && at + 1 < value.size() && is_among(value[at + 1], "\"\\")) {
            ++at;
        }
        plain += value[at];
    }
    return plain;
}

std::string name_of_tag(std::string_view text) {
    return keyword(text.substr(1, text.find('"') - 1));
}

/// Reads one game, a line at a time.
class PgnGame {
public:
    explicit PgnGame(Record& record) : record_(record) {}

    /// Whether `line` belongs to the next game, because this one has lost its end.
    [[nodiscard]] bool is_cut_off_by(std::string_view line) const {
        return opens_pgn(line) && (has_movetext_ || tag_names_.contains(name_of_tag(line)));
    }
    [[nodiscard]] bool has_ended() const { return !result_.empty() && !is_in_comment_; }

    void read_line(std::string_view line);
    /// Completes the record. Call this once, after the last line.
    void finish();

private:
    void read_tag(std::string_view& text);
    void read_token(std::string_view& text);
    void read_word(std::string_view word);
    void read_turn_number(std::string_view number, bool is_blacks_turn);
    void add_field(std::string name, std::string value);
    void fail(std::string message, ErrorKind kind = ErrorKind::BadRecord);

    Record& record_;
    std::set<std::string> tag_names_;
    std::string moves_;
    std::string result_;
    /// The number of the next move, where White's first is 0. It is unknown until a turn number.
    std::optional<int> ply_;
    int open_variations_ = 0;
    bool is_in_comment_ = false;
    bool has_movetext_ = false;
    bool starts_with_black_ = false;
};

void PgnGame::read_line(std::string_view line) {
    if (!is_in_comment_ && (line.starts_with('%') || line.starts_with("# "))) {
        return;
    }
    for (std::string_view text = line; !text.empty(); text = trim(text)) {
        if (!has_movetext_ && opens_pgn(text)) {
            read_tag(text);
        } else if (is_in_comment_) {
            const std::size_t end = text.find('}');
            is_in_comment_ = end == std::string_view::npos;
            text.remove_prefix(is_in_comment_ ? text.size() : end + 1);
        } else {
            read_token(text);
        }
    }
}

void PgnGame::read_tag(std::string_view& text) {
    const std::size_t end = end_of_tag_value(text);
    if (end == std::string_view::npos) {
        fail(fmt::format(R"(the tag {} does not end with "])", quote(text)));
        text = "";
        return;
    }
    const std::string_view value = text.substr(0, end).substr(text.find('"') + 1);
    add_field(*tag_names_.insert(name_of_tag(text)).first, without_escapes(trim(value)));
    text.remove_prefix(text.find(']', end) + 1);
}

void PgnGame::read_token(std::string_view& text) {
    std::size_t length = 1;
    if (text.front() == ';') {
        length = text.size();
    } else if (text.front() == '{') {
        is_in_comment_ = true;
    } else if (text.front() == '(') {
        ++open_variations_;
    } else if (text.front() == ')' && open_variations_ > 0) {
        --open_variations_;
    } else {
        length = std::min(text.find_first_of(" \t;{()$", 1), text.size());
        has_movetext_ = true;
        if (open_variations_ == 0) {
            read_word(text.substr(0, length));
        }
    }
    text.remove_prefix(length);
}

/// Reads a turn number, a move, both as in `2.d`, a numbered mark such as `$1`, or the result.
void PgnGame::read_word(std::string_view word) {
    if (!result_.empty()) {
        fail(quote(word) + " comes after the result of the game");
        return;
    }
    if (pgn_result_word(word)) {
        result_ = word;
        return;
    }
    if (const std::size_t dot = word.find('.'); dot != std::string_view::npos) {
        const std::size_t end = std::min(word.find_first_not_of('.', dot), word.size());
        read_turn_number(word.substr(0, dot), end - dot > 1);
        word.remove_prefix(end);
    }
    const std::string_view move = trim(word, "!?+#");
    if (move.empty() || (word.starts_with('$') && is_digits(word.substr(1)))) {
        return;
    }
    if (!ply_) {
        fail(quote(word) + " comes before the first turn number; start the moves with 1.");
    } else if (!is_single_move(move)) {
        fail(quote(word) + " is not one move", ErrorKind::BadColumn);
    } else if (!moves_.empty() && is_digit(move.front()) != is_digit(moves_.front())) {
        // Among letters, a digit is probably a turn number that has lost its full stop.
        fail(quote(word) + " mixes letters and digits; use one or the other", ErrorKind::BadColumn);
    } else {
        moves_.append(moves_.empty() ? "" : " ").append(move);
        ++*ply_;
    }
}

/// The numbers must fit the moves, so that a lost move does not hand the rest to the other side.
void PgnGame::read_turn_number(std::string_view number, bool is_blacks_turn) {
    const std::optional<short> turn =
        is_digits(number) ? parse_integer<short>(number) : std::nullopt;
    if (!turn) {
        fail(quote(std::string(number) + '.') + " is not a turn number");
        return;
    }
    const int ply = 2 * (*turn - 1) + (is_blacks_turn ? 1 : 0);
    if (!ply_) {
        ply_ = ply;
        starts_with_black_ = is_blacks_turn;
        if (*turn != 1 && !has_field(record_, "fen")) {
            fail(fmt::format("the moves start at turn {}, but no FEN tag gives the grid", *turn));
        }
    } else if (ply != *ply_) {
        fail(fmt::format("turn {} is out of step with the moves before it; look for a lost move",
                         *turn),
             ErrorKind::Ambiguous);
    }
}

void PgnGame::finish() {
    if (is_in_comment_ || open_variations_ > 0) {
        fail(fmt::format("a {} in this game is never closed", is_in_comment_ ? '{' : '('));
    } else if (result_.empty()) {
        fail("the game does not end with 1-0, 0-1, 1/2-1/2 or *; it may have been cut short");
    }
    // The result after the moves says the same as the tag, unless one of them is wrong.
    const Field* tagged = filled_field(record_, "result");
    if (tagged == nullptr || tagged->value != result_) {
        add_field("result", result_);
    }
    const Field* start = filled_field(record_, "fen");
    if (starts_with_black_ && (start == nullptr || keyword(start->value) == "startpos")) {
        add_field("first", std::string(name_of(Side::Red)));
    }
    record_.moves = record_.copies.emplace_front(std::move(moves_));
}

void PgnGame::add_field(std::string name, std::string value) {
    const std::string_view kept = record_.copies.emplace_front(std::move(value));
    record_.fields.push_back({.name = record_.copies.emplace_front(std::move(name)),
                              .value = kept,
                              .span = {},
                              .untidied = kept});
}

void PgnGame::fail(std::string message, ErrorKind kind) {
    if (!record_.error) {
        record_.error = Error{kind, std::move(message)};
    }
}

}  // namespace

bool opens_pgn(std::string_view line) {
    const std::string_view text = trim(line);
    if (!text.starts_with('[')) {
        return false;
    }
    const auto is_in_name = [](char c) {
        return is_letter(c) || is_digit(c) || is_among(c, "_ \t");
    };
    const std::size_t quote = text.find('"');
    const std::string_view name = trim(text.substr(1, quote - 1));
    return quote != std::string_view::npos && name.size() > 1 && is_letter(name.front()) &&
           std::ranges::all_of(name, is_in_name);
}

void read_pgn_game(LineReader& lines, Record& record) {
    record.line = lines.number();
    record.layout = Layout::Pgn;
    record.storage = Storage::Text;
    std::string& input = record.copies.emplace_front();
    PgnGame game(record);
    while (!game.has_ended()) {
        const std::optional<Line> line = lines.peek();
        const std::string text = line ? tidy(line->text) : "";
        if (!line || game.is_cut_off_by(text)) {
            break;
        }
        if (input.size() <= text_limit) {
            input.append(line->text).push_back('\n');
            game.read_line(text);
        } else if (text.empty()) {
            break;  // A game that is too long is passed over, up to the next blank line.
        }
        lines.pass(*line);
    }
    game.finish();
    record.input = trim(input);
    if (input.size() > text_limit) {
        record.error = too_long_error();
    }
}

std::optional<std::string_view> pgn_result_word(std::string_view result) {
    if (result == "1-0" || result == "0-1") {
        return name_of(result == "1-0" ? Side::Gold : Side::Red);
    }
    if (result == "1/2-1/2" || result == "*") {
        return result == "*" ? "ongoing" : "draw";
    }
    return std::nullopt;
}

}  // namespace fourinarow
