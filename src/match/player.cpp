#include "match/player.hpp"

#include <fmt/format.h>

#include "notation/position.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t longest_answer = 4096;

Column answered_column(std::string_view line, Game game, Numbering numbering) {
    const DropList list = read_move_list(line, {numbering});
    std::optional<Error> error = list.error;
    if (!error && list.drops.size() == 1) {
        error = play_drop(game, list.drops.front(), numbering);
        if (!error) {
            return list.drops.front().column;
        }
    }
    const bool is_worth_saying = error && is_single_move(line);
    throw Forfeit("illegal",
                  fmt::format("answered {}: {}", quote(line),
                              is_worth_saying ? error->message : "that is not a column"));
}

}  // namespace

Player::~Player() {
    if (child_) {
        child_->let_finish();
    }
}

std::string Player::name() const {
    return spec_.command.empty() ? std::string(name_of(spec_.opponent))
                                 : std::string(command_prefix) + spec_.command;
}

Column Player::ask_program(const Game& game) {
    if (!child_) {
        child_.emplace(spec_.command);
    }
    std::string answer;
    try {
        answer = exchange(move_string(game, spec_.numbering) + '\n');
        return answered_column(answer, game, spec_.numbering);
    } catch (const Forfeit& forfeit) {
        // Anything but one move may have been a stray line, with the answer still to come.
        if (!is_single_move(answer)) {
            stop();
        }
        if (has_spoken_) {
            throw;
        }
        throw SilentPlayer(fmt::format(
            "{} {}, and has never answered. Check that it runs. It must read a move string per "
            "line, print a column and a newline, and flush its output each time",
            quote(spec_.command), forfeit.what()));
    }
}

std::string Player::exchange(const std::string& question) {
    const Instant deadline = Clock::now() + spec_.timeout;
    const bool was_sent = child_->send(question, deadline);
    std::string heard;
    while (!contains(heard, '\n') && heard.size() <= longest_answer) {
        const std::optional<std::string> more = was_sent ? child_->receive(deadline) : std::nullopt;
        if (!more) {
            throw Forfeit("timeout",
                          fmt::format("gave no answer within {:g} s (--timeout)",
                                      std::chrono::duration<double>(spec_.timeout).count()));
        }
        if (more->empty() && heard.empty()) {
            throw Forfeit("exit", child_->let_finish().value_or("closed its output"));
        }
        heard += more->empty() ? "\n" : *more;
    }
    has_spoken_ = true;
    // A second line would be taken for the next answer, and every one after would be out of step.
    if (heard.size() > longest_answer || contains(trim(heard), '\n')) {
        throw Forfeit("flood", "flooded its output with more than one short line, starting " +
                                   quote(heard.substr(0, heard.find('\n'))) +
                                   " (send messages to standard error)");
    }
    return tidy(heard);
}

}  // namespace fourinarow
