#include <fmt/format.h>

#include "answers/json_answers.hpp"
#include "board/board_svg.hpp"
#include "board/board_text.hpp"
#include "cli/batch.hpp"
#include "cli/match_names.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

constexpr Option show_style_option{"--style",
                                   {"STYLE", [] { return split("ascii unicode words emoji svg"); }},
                                   option::style.help};
constexpr Option show_opponent_option{option::opponent.name, option::opponent.values,
                                      "Use the colours of a game against this opponent. Your discs "
                                      "are blue against excel and excel-two"};

/// `--grid` reads who opened back from this line. It knows only You and Alden, so the players of a
/// match are told apart by their discs.
std::string status_line(const AnnotatedGame& given, const std::optional<Names>& match_names) {
    const Side first = opener_of(given);
    if (match_names) {
        return fmt::format("{} X is {}, and O is {}. {} opened.",
                           state_of_play(given.game, first, *match_names),
                           match_names->title(Side::Gold), match_names->title(Side::Red),
                           disc_glyph(first, Style()));
    }
    const std::string state = state_of_play(given.game, first, Names());
    return given.first_is_guess ? state : fmt::format("{} {} opened.", state, Names().title(first));
}

/// Draws positions in the style that was chosen.
class Artist {
public:
    Artist(const Arguments& arguments, const Settings& settings, Batch& batch)
        : arguments_(arguments), settings_(settings), batch_(batch), style_(settings.style) {
        style_.blue = profile_of(settings.player.opponent).faces_blue;
    }

    std::optional<Error> draw(const Record& record) {
        const Result<AnnotatedGame> given = read_game(record, settings_.game);
        if (std::optional<Error> error = given ? turn_unknown(*given) : given.error()) {
            return error;
        }
        const BoardView view = view_of(given->game, opener_of(*given), given->has_history);
        const std::optional<Names> names = match_names_in(record, *given);
        const std::optional<std::string> kind = arguments_.text(show_style_option);
        std::string& out = batch_.begin_answer_text();
        if (settings_.json) {
            begin_result(out, with_opener(*given)).add_array("grid", rows_of(view)).close_line();
        } else if (kind == "svg") {
            require_first_picture();
            out += board_svg(view, status_line(*given, names), style_);
        } else {
            out += kind == "emoji" ? board_emoji(view, style_)
                                   : board_text(view, style_, names.value_or(Names()));
            out += status_line(*given, names) + '\n';
        }
        return std::nullopt;
    }

private:
    void require_first_picture() {
        if (has_drawn_) {
            batch_.flush();
            arguments_.fail("an SVG holds one position, so only the first was drawn.");
        }
        has_drawn_ = true;
    }

    const Arguments& arguments_;
    const Settings& settings_;
    Batch& batch_;
    Style style_;
    bool has_drawn_ = false;
};

ExitStatus run_show(const Arguments& arguments, const Settings& settings) {
    // The usual `-` for a bad position would leave a broken picture in the file.
    const bool draws_svg = arguments.text(show_style_option) == "svg" && !settings.json;
    Batch batch(arguments, settings, draws_svg ? AnswerForm::Summary : AnswerForm::Blocks);
    Artist artist(arguments, settings, batch);
    while (const Record* record = batch.next()) {
        batch.settle(*record, artist.draw(*record));
    }
    return batch.finish();
}

}  // namespace

Command show_command() {
    return {
        "show",
        moves_operand,
        "Draw the grid",
        "You are X and Alden is O. The last disc is drawn as (X). In a winning line the discs are "
        "drawn as *X*, and the one that completed it as [X]. Other commands can read the picture "
        "with --grid. Use --style words for a screen reader, emoji for a chat, or svg to draw one "
        "position for a web page.",
        "fourinarow show 4435344433122",
        with_position_options({&show_style_option, &show_opponent_option}),
        run_show,
        answering_statuses};
}

}  // namespace fourinarow
