#include "match/match.hpp"

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "fourinarow/solver.hpp"
#include "match/openings.hpp"
#include "notation/move_string.hpp"
#include "os/files.hpp"
#include "os/output.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr Option games_option{"--games", {"N"}, "How many games; 100 by default"};
constexpr Option opening_option{
    "--opening", {"PLIES"}, "The length of the openings; by default just enough for the games"};
constexpr Option record_option{
    "--record", {"FILE", nullptr, true}, "Keep the games as a table: moves,opener,winner,reason"};

Contestant contestant_named(const std::string& name, const Arguments& arguments) {
    constexpr std::string_view prefix = "cmd:";
    if (name.starts_with(prefix) && !trim(name.substr(prefix.size())).empty()) {
        return {name,
                {},
                std::make_unique<OutsidePlayer>(name.substr(prefix.size()), timeout_of(arguments),
                                                numbering_of(arguments))};
    }
    const std::optional<Opponent> opponent = opponent_named(keyword(name));
    if (!opponent) {
        arguments.fail(unknown_name("opponent", name, opponent_names()) +
                       " For a program, write cmd:COMMAND.");
    }
    return {keyword(name), *opponent, nullptr};
}

class MatchRun {
public:
    explicit MatchRun(const Arguments& arguments)
        : a_(contestant_named(arguments.operands()[0], arguments)),
          b_(contestant_named(arguments.operands()[1], arguments)),
          games_(arguments.number(games_option, 1, 10'000'000).value_or(100)),
          seed_(seed_of(arguments)),
          numbering_(numbering_of(arguments)),
          record_path_(arguments.text(record_option)) {
        if (a_.name == b_.name) {
            a_.name += " (A)";
            b_.name += " (B)";
        }
        if (record_path_ == "-") {
            arguments.fail("--record needs a file, as the results go to standard output.");
        }
        if (record_path_) {
            require_replaceable(*record_path_);
        }
        const auto plies = arguments.number(opening_option, 0, longest_opening);
        const std::size_t wanted = (games_ + 1) / 2;
        openings_ = make_openings(
            wanted, plies ? std::optional(static_cast<int>(*plies)) : std::nullopt, seed_);
        if (openings_.size() < wanted) {
            write_error_stream(fmt::format(
                "Too few openings: {} for {}, so they repeat and the interval may be too narrow. "
                "Raise --opening.\n",
                openings_.size(), counted(games_, "game")));
        }
    }

    void play() {
        Solver solver;
        for (std::uint64_t index = 0; index < games_; ++index) {
            const bool a_opens = index % 2 == 0;
            take(index,
                 play_match_game(openings_[index / 2 % openings_.size()], a_opens ? a_ : b_,
                                 a_opens ? b_ : a_, {derive(scramble(seed_), index), &solver}));
            if (progress_.is_due()) {
                constexpr std::uint64_t width = 30;
                progress_.show(fmt::format("[{:<{}}] {}/{}",
                                           std::string(index * width / games_, '#'), width,
                                           index + 1, games_));
            }
        }
        progress_.clear();
    }

    void keep_record() const {
        if (record_path_) {
            replace_file(*record_path_, record_);
        }
    }

    [[nodiscard]] std::string text() const {
        const MatchScore score = score_of(count_);
        return fmt::format(
            "{} against {}: {}, openings of {}, seed {}\n"
            "For {}: {}, {}, {} loss{}\n"
            "Score {:.1f}% (95% interval {:.1f}% to {:.1f}%)\n",
            printable(a_.name), printable(b_.name), counted(games_, "game"),
            counted(static_cast<std::uint64_t>(openings_.front().size()), "disc"), seed_,
            printable(a_.name), counted(count_.wins, "win"), counted(count_.draws, "draw"),
            count_.losses, count_.losses == 1 ? "" : "es", 100 * score.share, 100 * score.low,
            100 * score.high);
    }

    [[nodiscard]] std::string json() const {
        const MatchScore score = score_of(count_);
        std::string line;
        JsonObject object(line);
        object.add("a", a_.name).add("b", b_.name).add("games", games_);
        object.add("opening", openings_.front().size()).add("seed", seed_);
        add_count(object, count_);
        object.add("forfeits", forfeits_).add("score", score.share);
        object.add_array("interval", std::array{score.low, score.high}).close_line();
        return line;
    }

    [[nodiscard]] bool had_forfeit() const { return forfeits_ > 0; }

private:
    void take(std::uint64_t index, const MatchGame& played) {
        const Side winner = played.winner == &a_ ? Side::You : Side::Alden;
        add_game(count_, played.winner != nullptr ? std::optional(winner) : std::nullopt);
        if (record_path_) {
            append_record_row(record_, played, numbering_);
        }
        if (played.forfeit) {
            ++forfeits_;
            progress_.clear();
            write_error_stream(
                printable(fmt::format("game {}, after {}: {} forfeits: it {}", index + 1,
                                      move_string(played.game, numbering_),
                                      (played.winner == &a_ ? b_ : a_).name,
                                      played.forfeit->message)) +
                '\n');
        }
    }

    Contestant a_;
    Contestant b_;
    std::uint64_t games_;
    std::uint64_t seed_;
    Numbering numbering_;
    std::optional<std::string> record_path_;
    std::vector<Game> openings_;
    std::string record_{match_record_header};
    GameCount count_;  ///< As A sees it.
    std::uint64_t forfeits_ = 0;
    ProgressLine progress_;
};

ExitStatus run_match(const Arguments& arguments) {
    arguments.require_operands(2, 2);
    static_cast<void>(timeout_of(arguments));  // A bad one is wrong usage, whoever plays.
    MatchRun run(arguments);
    run.play();
    run.keep_record();
    print(arguments.has(option::json) ? run.json() : run.text());
    return success_unless(run.had_forfeit());
}

}  // namespace

Command match_command() {
    return {"match",
            {"A B", opponent_names},
            "Play two opponents against each other",
            "Each random opening is played once with either side first, and the results are A's. A "
            "player is an opponent's name, or cmd:COMMAND: a program that reads a move string per "
            "line and answers with a column per line, as move does.",
            "fourinarow match wary 'cmd:fourinarow move' --games 20 --seed 1",
            {&games_option, &opening_option, &option::seed, &record_option, &option::timeout,
             &option::json, &option::zero_based},
            run_match};
}

}  // namespace fourinarow
