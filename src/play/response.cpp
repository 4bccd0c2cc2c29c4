#include "play/response.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "notation/position.hpp"
#include "play/request.hpp"
#include "render/explanation.hpp"
#include "render/review_report.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

Emphasis emphasis_of(int score) {
    if (score == 0) {
        return Emphasis::Strong;
    }
    return score > 0 ? Emphasis::Good : Emphasis::Bad;
}

/// Words each kind of response.
class Wording {
public:
    Wording(const Session& session, const Style& style)
        : session_(session), setup_(session.setup()), style_(style) {}

    Message operator()(response::Started /*started*/) const { return {"New game." + seed(), true}; }
    Message operator()(response::Undone /*undone*/) const { return {"Taken back.", true}; }
    Message operator()(response::Redone /*redone*/) const { return {"Played again.", true}; }
    Message operator()(response::Board /*board*/) const { return {"", true}; }
    Message operator()(response::Quit /*quit*/) const { return {}; }
    Message operator()(const response::Remark& remark) const { return {remark.text}; }
    Message operator()(const response::Page& page) const { return {.page = page.text}; }
    Message operator()(const GameCount& /*count*/) const { return {count_line(session_)}; }

    Message operator()(response::Loaded loaded) const {
        return {
            fmt::format(
                "Loaded {}.{}{}", counted(static_cast<std::uint64_t>(loaded.discs), "disc"), seed(),
                session_.round().is_practice ? " This game is practice, and is not counted." : ""),
            true};
    }

    Message operator()(response::Dropped dropped) const {
        return {fmt::format("{} played {}.", title_of(dropped.side, setup_.opponent),
                            digit_of(dropped.square.column, style_.numbering)),
                true};
    }

    Message operator()(response::Resumed /*resumed*/) const {
        return {"Here is the game that you left." + seed(), true};
    }
    Message operator()(response::Returned /*returned*/) const {
        return {"Back to the game before.", true};
    }

    Message operator()(response::Viewing /*viewing*/) const {
        return {
            fmt::format("An old game, at move {} of {}. Step with undo and redo; stop leaves it.",
                        session_.game().size(), session_.whole_game().size()),
            true};
    }

    Message operator()(response::Description /*description*/) const {
        const BoardView board = board_of(session_);
        std::string page;
        for (const Column column : all_columns) {
            std::vector<std::string_view> discs;
            for (const Square square :
                 list_squares((board.yours | board.aldens) & column.squares())) {
                discs.push_back(
                    title_of((board.yours & bit_of(square)) != 0 ? Side::You : Side::Alden,
                             setup_.opponent));
            }
            page += fmt::format("Column {}", digit_of(column, style_.numbering));
            page += discs.empty()
                        ? " is empty.\n"
                        : fmt::format(", from the bottom: {}.{}\n", fmt::join(discs, ", "),
                                      discs.size() == row_count ? " It is full." : "");
        }
        return {.page = page + status_of(session_) + '\n'};
    }

    Message operator()(const response::Choices& choices) const {
        std::string page =
            fmt::format("{} Type {} and one of these:\n", choices.title, choices.verb);
        for (const auto& [name, summary] : choices.items) {
            page += fmt::format("{:<11}{}\n", name, summary);
        }
        return {.page = page};
    }

    Message operator()(response::Help /*help*/) const {
        const auto row = [](std::string_view usage, std::string_view summary) {
            return fmt::format("{:<17}{}\n", usage, summary);
        };
        std::string page =
            row(style_.numbering == Numbering::FromOne ? "1 to 7" : "0 to 6", "drop a disc");
        for (const Verb& verb : verbs()) {
            page += row(fmt::format("{} {}", verb.name, verb.argument), verb.summary);
        }
        return {.page = page};
    }

    Message operator()(const response::Why& why) const {
        std::string page = explain(why.reasoning, style_);
        if (why.reasoning.choice.column != why.played) {
            page +=
                fmt::format("His disc in {} came with the loaded moves; it was not his choice.\n",
                            digit_of(why.played, style_.numbering));
        }
        return {.page = page};
    }

    Message operator()(const Review& review) const {
        return {.page = review_report(review, setup_.first, setup_.opponent, style_)};
    }

    Message operator()(const response::Hint& hint) const {
        const Position& position = session_.game().position();
        const int best = std::max_element(hint.scores.begin(), hint.scores.end())->value();
        PerColumn<std::string> labels;
        Bitboard best_drops = 0;
        for (const Column column : all_columns) {
            const std::optional<int> score = hint.scores[column];
            labels[column] =
                score ? paint(short_outlook(*score, position), emphasis_of(*score), style_) : "-";
            best_drops |= score == best ? position.landing(column) : 0;
        }
        return {
            fmt::format("Best is column {}: a {} ({}) with perfect play.{}",
                        listed_columns(best_drops, style_.numbering, "or"), outlook(best, position),
                        short_outlook(best, position), hint.trap ? trap_advice(*hint.trap) : ""),
            true, "", labels};
    }

private:
    [[nodiscard]] std::string seed() const {
        const std::optional<std::uint64_t> number = record_of(session_.round()).seed;
        return number ? fmt::format(" Seed {}.", *number) : "";
    }

    [[nodiscard]] std::string trap_advice(const TrapSearch& trap) const {
        if (!trap.game) {
            return trap.reached_limit ? " No short trap is in sight." : " No trap is left.";
        }
        const std::string drops =
            your_drops(*trap.game, setup_.first, style_.numbering, session_.game().size());
        return fmt::format(" {} is not perfect: drop {} to win.",
                           title_of(Side::Alden, setup_.opponent), fmt::join(drops, " "));
    }

    const Session& session_;
    const Setup& setup_;
    const Style& style_;
};

}  // namespace

Message message_of(const Response& response, const Session& session, const Style& style) {
    return std::visit(Wording(session, style), response);
}

BoardView board_of(const Session& session) {
    return view_of(session.game(), session.setup().first,
                   session.game().size() > session.round().unordered_discs);
}

std::string status_of(const Session& session) {
    return state_of_play(session.game(), session.setup().first, session.setup().opponent);
}

std::string count_line(const Session& session) {
    const std::optional<Opponent> opponent = session.setup().opponent;
    const std::string line = describe(session.store().count(opponent), opponent);
    if (session.round().is_practice) {
        return line + "  (practice)";
    }
    return session.store().is_counting() || !opponent ? line : line + "  (not kept)";
}

std::string streak_words(Streak streak) {
    const std::string_view decided = streak.winner == Side::You ? "wins" : "losses";
    return streak.games < 2
               ? ""
               : fmt::format("{} {} in a row", streak.games, streak.winner ? decided : "draws");
}

std::string farewell(const Session& session) {
    if (!session.is_in_progress()) {
        return {};
    }
    const GameRecord record = record_of(session.round());
    const PlayOptions& options = session.options();
    std::string command = "fourinarow play " + move_string(record.game, options.style.numbering);
    command += record.first == Side::Alden ? " --first alden" : "";
    if (record.opponent != Opponent::Alden) {
        command += fmt::format(" --opponent {}", partner_name(record.opponent));
    }
    command += record.seed ? fmt::format(" --seed {}", *record.seed) : "";
    command += options.style.numbering == Numbering::FromZero ? " --zero-based" : "";
    command += options.count_file && !session.round().has_ended ? options.count_file->option_text()
                                                                : " --no-count";
    return "To resume this game:\n" + command + '\n';
}

}  // namespace fourinarow
