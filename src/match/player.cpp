#include "match/player.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/position.hpp"
#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t longest_answer = 4096;
/// A late line is noticed only at the next position, so the start of a process is its first two.
constexpr int questions_at_start = 2;
constexpr int most_noisy_starts = 3;

[[noreturn]] void throw_flood(std::string_view deed, std::string_view heard) {
    heard = trim(heard);
    throw Forfeit("flood",
                  fmt::format("flooded its output with {} {} (send messages to standard error)",
                              deed, quote(heard.substr(0, heard.find('\n')))));
}

}  // namespace

std::string name_of(const PlayerSpec& player) {
    return player.command.empty() ? std::string(name_of(player.opponent))
                                  : std::string(command_prefix) + player.command;
}

Column answered_column(std::string_view answer, Game game, Numbering numbering) {
    const DropList list = read_move_list(answer, {numbering});
    std::optional<Error> error = list.error;
    if (!error && list.drops.size() == 1) {
        error = play_drop(game, list.drops.front(), numbering);
        if (!error) {
            return list.drops.front().column;
        }
    }
    const bool is_worth_saying = error && is_single_move(answer);
    throw Forfeit("illegal",
                  fmt::format("answered {}: {}", quote(answer),
                              is_worth_saying ? error->message : "that is not a column"));
}

Player::~Player() {
    if (child_) {
        child_->let_finish();
    }
}

Pairing Player::pairing(Side first) {
    Pairing pairing{spec_.opponent, first, context()};
    if (is_program()) {
        pairing.program = [this](const Game& game) { return ask_program(game); };
    }
    return pairing;
}

Error Player::error_for(const Forfeit& forfeit) const {
    return {ErrorKind::Forfeit,
            fmt::format("after {}, the program {}", last_asked_, forfeit.what())};
}

void Player::require_in_step() {
    const Instant deadline = Clock::now() + 2 * longest_wait_;
    const std::string heard = child_ ? child_->receive(deadline).value_or("") : "";
    if (const std::string_view line = trim(heard);
        is_single_move(line.substr(0, line.find('\n')))) {
        throw BrokenPlayer(fmt::format(
            "{} printed more moves than it was asked for, so some may have been taken for the "
            "wrong positions. It must print one line for each, and send messages to standard error",
            quote(spec_.command)));
    }
}

Column Player::ask_program(const Game& game) {
    const bool is_first = !child_;
    if (is_first) {
        // A line such as `3342` does not show how it counts, so the environment says.
        child_.emplace(fmt::format("export FOURINAROW_FIRST_COLUMN={}; {}",
                                   digit_of(Column(), spec_.numbering), spec_.command),
                       spec_.errors);
        transcript_.clear();
        questions_ = 0;
    }
    if (++questions_ > questions_at_start) {
        noisy_starts_ = 0;
    }
    last_asked_ = move_string(game, spec_.numbering);
    std::string answer;
    try {
        const Instant asked = Clock::now();
        answer = exchange(last_asked_ + '\n', is_first);
        if (!is_first) {
            longest_wait_ = std::max(longest_wait_, Clock::now() - asked);
        }
        return answered_column(answer, game, spec_.numbering);
    } catch (const Forfeit& forfeit) {
        throw_if_interrupted();  // The same signal may have ended the program.
        // Anything but a single move may have been a stray line, with the real answer still to
        // come. Only a fresh process is sure to be in step again.
        if (!is_single_move(answer)) {
            require_clean_start(forfeit);
            stop();
        }
        if (has_spoken_) {
            throw;
        }
        throw BrokenPlayer(fmt::format(
            "{} {}, and has never answered. Check that it runs. For each line that it reads, which "
            "is a move string or 'start' for the empty grid, it must print a column and a newline, "
            "and flush its output",
            quote(spec_.command), forfeit.what()));
    }
}

/// A program that prints a banner would forfeit, and be started again, for every position.
void Player::require_clean_start(const Forfeit& forfeit) {
    const bool is_noise = forfeit.reason() == "flood" || forfeit.reason() == "illegal";
    noisy_starts_ = is_noise && questions_ <= questions_at_start ? noisy_starts_ + 1 : 0;
    if (noisy_starts_ < most_noisy_starts) {
        return;
    }
    const std::string lines = stray_lines();
    stop();
    throw BrokenPlayer(fmt::format(
        "{} was started {} times, and each time it printed more than its moves: {}. It must print "
        "one column for each position, and messages belong on standard error",
        quote(spec_.command), noisy_starts_, lines));
}

/// The first lines that the process has printed, in quotes. It is given a moment to print the rest.
std::string Player::stray_lines() {
    constexpr std::size_t most_quoted = 5;
    child_->let_finish();
    receive(Instant());
    std::vector<std::string> lines;
    for (const std::string_view line : split(transcript_, "\r\n")) {
        if (lines.size() < most_quoted && !trim(line).empty()) {
            lines.push_back(quote(trim(line)));
        }
    }
    const bool starts_blank = trim(transcript_.substr(0, transcript_.find('\n'))).empty();
    if (starts_blank) {
        lines.insert(lines.begin(), "a blank line");
    }
    return fmt::format("{}", fmt::join(lines, ", "));
}

std::optional<std::string> Player::receive(Instant deadline) {
    std::optional<std::string> heard = child_->receive(deadline);
    if (heard && questions_ <= questions_at_start) {
        transcript_ += *heard;
    }
    return heard;
}

/// Sends `question`, and returns the one line that answers it. Any extra line is a forfeit, because
/// we would take it for the next answer, and all later answers would be out of step.
std::string Player::exchange(const std::string& question, bool is_first) {
    constexpr std::string_view late_line = "a line that was not asked for,";
    const Instant deadline = Clock::now() + spec_.timeout;
    std::string heard = is_first ? "" : receive(Instant()).value_or("");
    if (!trim(heard).empty()) {
        throw_flood(late_line, heard);
    }
    heard.clear();
    const bool was_sent = child_->send(question, deadline);
    const bool is_suspect = was_sent && !is_first && child_->may_speak_out_of_turn(deadline);
    if (!was_sent || !hear_line(heard, deadline)) {
        throw_silence();
    }
    if (heard.empty()) {
        throw Forfeit("exit", child_->let_finish().value_or("closed its output"));
    }
    has_spoken_ = true;
    // The line may be a late addition to the last answer. Then the real answer is still to come.
    if (is_suspect && heard.find('\n') + 1 == heard.size()) {
        const bool was_blank = trim(heard).empty();
        std::string more;
        hear_line(more, deadline);
        if (!was_blank && (!trim(more).empty() || child_->has_unread_input())) {
            throw_flood(late_line, heard);
        }
        heard += more;
    }
    if (heard.size() > longest_answer || contains(trim(heard), '\n')) {
        throw_flood("more than one short line, starting", heard);
    }
    return tidy(heard);
}

void Player::throw_silence() const {
    if (child_->is_stopped_by_terminal()) {
        throw Forfeit("timeout",
                      "was stopped by the system for trying to use the terminal (a bot may read "
                      "only its standard input)");
    }
    throw Forfeit("timeout", fmt::format("gave no answer within {:g} s (--timeout)",
                                         std::chrono::duration<double>(spec_.timeout).count()));
}

/// Adds the program's output to `heard` until a line ends, the output ends, or there is too much of
/// it. Returns false if the program falls silent first.
bool Player::hear_line(std::string& heard, Instant deadline) {
    while (!contains(heard, '\n') && heard.size() <= longest_answer) {
        const std::optional<std::string> more = receive(deadline);
        if (!more || (more->empty() && heard.empty())) {
            return more.has_value();
        }
        heard += more->empty() ? "\n" : *more;
    }
    return true;
}

SolverOptions interruptible_solver_options() {
    return {.keep_going = [](std::uint64_t /*nodes*/) {
        throw_if_interrupted();
        return true;
    }};
}

std::string forfeit_notice(std::string_view place, std::string_view moves, std::string_view player,
                           const Forfeit& forfeit) {
    return printable(
        fmt::format("{}, after {}: {} forfeits: it {}", place, moves, player, forfeit.what()));
}

}  // namespace fourinarow
