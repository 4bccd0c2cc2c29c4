#include "match/outside_player.hpp"

#include <fmt/format.h>

#include "notation/move_string.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t longest_answer = 4096;

}  // namespace

OutsidePlayer::~OutsidePlayer() {
    if (child_) {
        child_->let_finish();
    }
}

PlayerAnswer OutsidePlayer::ask(const Game& game) {
    if (!child_) {
        child_.emplace(command_);
    }
    const auto line = exchange(move_string(game, numbering_) + '\n');
    const auto* text = std::get_if<std::string>(&line);
    PlayerAnswer answer = text != nullptr ? read_column(*text, game) : std::get<Forfeit>(line);
    const auto* forfeit = std::get_if<Forfeit>(&answer);
    if (forfeit != nullptr) {
        child_.reset();
    }
    if (forfeit != nullptr && !has_spoken_) {
        throw SilentPlayer(
            fmt::format("{} {}, and has never answered. Check that it runs. It must read a move "
                        "string per line, print a column "
                        "and a newline, and flush its output each time",
                        quote(command_), forfeit->message));
    }
    return answer;
}

std::variant<std::string, Forfeit> OutsidePlayer::exchange(const std::string& question) {
    const Instant deadline = Clock::now() + timeout_;
    const auto late = [&] {
        return Forfeit{"timeout", fmt::format("gave no answer within {:g} s (--timeout)",
                                              std::chrono::duration<double>(timeout_).count())};
    };
    if (!child_->send(question, deadline)) {
        return late();
    }
    std::string heard;
    while (!contains(heard, '\n') && heard.size() <= longest_answer) {
        const std::optional<std::string> more = child_->receive(deadline);
        if (!more) {
            return late();
        }
        if (more->empty() && heard.empty()) {
            return Forfeit{"exit", child_->let_finish().value_or("closed its output")};
        }
        heard += more->empty() ? "\n" : *more;
    }
    has_spoken_ = true;
    // A second line would be taken for the next answer, and every one after would be out of step.
    if (heard.size() > longest_answer || contains(trim(heard), '\n')) {
        return Forfeit{"flood", "flooded its output with more than one short line, starting " +
                                    quote(heard.substr(0, heard.find('\n'))) +
                                    " (send messages to standard error)"};
    }
    return tidy(heard);
}

PlayerAnswer OutsidePlayer::read_column(std::string_view line, const Game& game) const {
    const DropList list = read_drops(line, numbering_, Grouping::Strict);
    std::optional<Error> error = list.error;
    if (!error && list.drops.size() == 1) {
        Game after = game;
        error = play_drop(after, list.drops.front(), numbering_);
        if (!error) {
            return list.drops.front().column;
        }
    }
    const bool is_worth_saying = error && is_single_move(line);
    return Forfeit{"illegal",
                   fmt::format("answered {}: {}", quote(line),
                               is_worth_saying ? error->message : "that is not a column")};
}

}  // namespace fourinarow
