#include "match/ugi.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fourinarow/moves.hpp"
#include "fourinarow/solver.hpp"
#include "notation/position.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "players/roster.hpp"
#include "records/line_reader.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

using Words = std::vector<std::string_view>;

/// The words after `key`, up to `end_key` or the end.
std::string words_after(const Words& words, std::string_view key, std::string_view end_key = {}) {
    const auto start = std::find(words.begin(), words.end(), key);
    return start == words.end()
               ? ""
               : fmt::format("{}",
                             fmt::join(start + 1, std::find(start, words.end(), end_key), " "));
}

std::optional<Milliseconds> time_after(const Words& words, std::string_view key) {
    const std::string rest = words_after(words, key);
    const auto time = parse_integer<std::int32_t>(std::string_view(rest).substr(0, rest.find(' ')));
    return time ? std::optional(Milliseconds(*time)) : std::nullopt;
}

Result<Game> read_ugi_position(const Words& words) {
    const std::string start = words_after(words, "position", "moves");
    if (start != "startpos" && !start.starts_with("fen ")) {
        return Error{ErrorKind::BadRecord, "write position startpos, or position fen FEN"};
    }
    Result<Game> game = parse_game(start == "startpos" ? start : start.substr(4));
    if (!game) {
        return game;
    }
    return play_drops(
        *game, read_move_list(words_after(words, "moves"), {Numbering::FromOne, Storage::Text}),
        Numbering::FromOne);
}

/// Unwinds a read that would wait, while a search has better things to do.
struct NothingToRead : std::exception {};

class UgiEngine {
public:
    UgiEngine(PlayerSpec player, std::string_view version)
        : player_(std::move(player)), version_(version), solver_(solver_options()) {
        input_.before_waiting([this] {
            if (searching_) {
                throw NothingToRead();
            }
        });
    }

    void run() {
        while (!backlog_.empty() || read_line()) {
            const std::string line = std::move(backlog_.front());
            backlog_.pop_front();
            if (line == "quit") {
                return;
            }
            if (const Words words = split(line); !words.empty()) {
                obey(words);
            }
        }
    }

private:
    SolverOptions solver_options() {
        SolverOptions options;
        options.keep_going = [this](std::uint64_t) { return may_search_on(); };
        return options;
    }

    void say(std::string_view line) {
        output_.write(std::string(line) + '\n');
        output_.flush();
    }

    bool read_line() {
        const std::optional<Line> line = lines_.next();
        if (line) {
            backlog_.push_back(keyword(line->text.substr(0, text_limit)));
        }
        return line.has_value();
    }

    void obey(const Words& words) {
        const std::string_view command = words.front();
        if (command == "ugi") {
            introduce();
        } else if (command == "isready") {
            say("readyok");
        } else if (command == "setoption") {
            set_option(words_after(words, "name", "value"), words_after(words, "value"));
        } else if (command == "uginewgame") {
            game_ = Game();
        } else if (command == "position") {
            set_position(words);
        } else if (command == "go") {
            go(words);
        } else if (command == "query") {
            answer_query(words_after(words, "query"));
        }
    }

    void introduce() {
        say(fmt::format("id name fourinarow {} {}", version_, name_of(player_.opponent)));
        say("id author the fourinarow maintainers");
        say(fmt::format("option name Opponent type combo default {} var {}",
                        name_of(player_.opponent), fmt::join(opponent_names(), " var ")));
        say(fmt::format("option name Seed type string default {}", player_.seed));
        say("ugiok");
    }

    void set_option(std::string_view name, std::string_view value) {
        const std::optional<Opponent> opponent = opponent_named(value);
        const std::optional<std::uint64_t> seed = parse_integer<std::uint64_t>(value);
        if (name == "opponent" && opponent) {
            player_.opponent = *opponent;
        } else if (name == "seed" && seed) {
            player_.seed = *seed;
        } else if (name == "opponent" || name == "seed") {
            output_.tell(
                printable(fmt::format("{} is no {}; it stays as it was", quote(value), name)));
        }
    }

    void set_position(const Words& words) {
        const Result<Game> game = read_ugi_position(words);
        game_ = game ? std::optional(*game) : std::nullopt;
        if (!game) {
            say("info string illegal position: " + describe(game.error()));
        }
    }

    void answer_query(std::string_view query) {
        const Game game = game_.value_or(Game());
        if (query == "p1turn") {
            say(fmt::format("response {}", game.size() % 2 == 0));
        } else if (query == "gameover") {
            say(fmt::format("response {}", game.is_over()));
        } else if (query == "result") {
            constexpr std::array by_outcome = {"none", "p1win", "p2win", "draw"};
            say(fmt::format("response {}",
                            by_outcome.at(static_cast<std::size_t>(game.outcome()))));
        }
    }

    void go(const Words& words) {
        if (!game_ || game_->is_over()) {
            say("bestmove 0000");
            return;
        }
        // A margin is kept, for the search to stop and the answer to travel.
        const auto move_time = time_after(words, "movetime");
        const auto clock = time_after(words, game_->size() % 2 == 0 ? "p1time" : "p2time");
        deadline_.reset();
        if (move_time || clock) {
            deadline_ = Clock::now() + (move_time ? *move_time * 4 / 5 : *clock / 4);
        }
        searching_ = true;
        const Column column = search(*game_);
        searching_ = false;
        say(fmt::format("bestmove {}", column.letter()));
    }

    Column search(const Game& game) {
        try {
            return Player(player_, solver_).ask(game);
        } catch (const SearchStopped&) {
            say("info string stopped before the position was solved; this is wary's move");
            return choose(Opponent::Wary, game.position()).column;
        }
    }

    /// Only `stop` and `isready` are for a search. Another line waits, and so do all after it.
    bool may_search_on() {
        try {
            while (backlog_.empty() ? read_line() : is_for_search(backlog_.front())) {
                if (backlog_.front() == "stop") {
                    return false;
                }
                if (backlog_.front() == "isready") {
                    say("readyok");
                }
                if (is_for_search(backlog_.front())) {
                    backlog_.pop_front();
                }
            }
        } catch (const NothingToRead&) {
            // Then only the time can stop it.
        }
        return !deadline_ || Clock::now() < *deadline_;
    }

    static bool is_for_search(std::string_view line) {
        return line == "stop" || line == "isready" || line.empty();
    }

    PlayerSpec player_;
    std::string_view version_;
    Solver solver_;
    Input input_{standard_input_path};
    LineReader lines_{input_};
    Output output_;
    std::deque<std::string> backlog_;
    std::optional<Game> game_ = Game();  ///< Nothing after an illegal position.
    std::optional<Instant> deadline_;
    bool searching_ = false;
};

}  // namespace

void serve_ugi(const PlayerSpec& player, std::string_view version) {
    UgiEngine(player, version).run();
}

}  // namespace fourinarow
