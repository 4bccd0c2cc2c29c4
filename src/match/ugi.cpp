#include "match/ugi.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "fourinarow/moves.hpp"
#include "fourinarow/solver.hpp"
#include "notation/error_text.hpp"
#include "notation/position.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "players/roster.hpp"
#include "records/line_reader.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// A game as a UGI runner sees it. The runner knows no rules, so an illegal move must end the game
/// too. Player 1 is a FEN's `r`, and opens unless the FEN shows that `y` did.
class UgiGame {
public:
    /// `start` is `startpos` or `fen FEN`, in lower case. After an illegal start, the game is
    /// over and has no result.
    std::optional<Error> set_up(std::string_view start);
    /// An illegal move loses. Moves after a fault are ignored.
    std::optional<Error> play(std::string_view moves);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool is_over() const { return fault_ || game_.is_over(); }
    [[nodiscard]] bool is_p1_turn() const;
    /// `p1win`, `p2win`, `draw` or `none`.
    [[nodiscard]] std::string_view result() const;

private:
    enum class Fault : bool { Start, Move };

    Game game_;  ///< The moves before any fault.
    bool has_p1_opened_ = true;
    std::optional<Fault> fault_;
};

std::optional<Error> UgiGame::set_up(std::string_view start) {
    *this = {};
    if (start == "startpos") {
        return std::nullopt;
    }
    if (!start.starts_with("fen ")) {
        fault_ = Fault::Start;
        return Error{ErrorKind::BadRecord, "write position startpos, or position fen FEN"};
    }
    const Result<AnnotatedGame> given = read_position(start.substr(4), {});
    if (!given) {
        fault_ = Fault::Start;
        return given.error();
    }
    game_ = given->game;
    has_p1_opened_ = opener_of(*given) == Side::Gold;
    return std::nullopt;
}

std::optional<Error> UgiGame::play(std::string_view moves) {
    if (fault_) {
        return std::nullopt;
    }
    const DropList list = read_move_list(moves, {Numbering::FromOne, Storage::Text});
    const Result<Game> whole = play_drops(game_, list, Numbering::FromOne);
    if (whole) {
        game_ = *whole;
        return std::nullopt;
    }
    // Word by word, so that the `d` of a bad move such as `dx` is not counted as played.
    for (const std::string_view word : split(moves)) {
        const Result<Game> next = play_drops(
            game_, read_move_list(word, {Numbering::FromOne, Storage::Text}), Numbering::FromOne);
        if (!next || next->size() == game_.size()) {
            break;
        }
        game_ = *next;
    }
    fault_ = Fault::Move;
    return whole.error();
}

bool UgiGame::is_p1_turn() const {
    // An illegal move takes its turn, so that a runner next asks the engine that did not make it.
    const int turns = game_.size() + (fault_ == Fault::Move && !game_.is_over() ? 1 : 0);
    return (turns % 2 == 0) == has_p1_opened_;
}

std::string_view UgiGame::result() const {
    if (game_.is_won()) {
        return is_p1_turn() ? "p2win" : "p1win";
    }
    if (game_.is_over()) {
        return "draw";
    }
    if (fault_ == Fault::Move) {
        return is_p1_turn() ? "p1win" : "p2win";
    }
    return "none";
}

using Words = std::vector<std::string_view>;

/// The words after `key`, up to `end_key` or the end.
std::string words_after(const Words& words, std::string_view key, std::string_view end_key = {}) {
    const auto start = std::find(words.begin(), words.end(), key);
    return start == words.end()
               ? ""
               : fmt::format("{}",
                             fmt::join(start + 1, std::find(start, words.end(), end_key), " "));
}

std::optional<std::int64_t> number_after(const Words& words, std::string_view key) {
    const std::string rest = words_after(words, key);
    return parse_integer<std::int64_t>(std::string_view(rest).substr(0, rest.find(' ')));
}

std::optional<Milliseconds> time_after(const Words& words, std::string_view key) {
    const auto time = number_after(words, key);
    return time ? std::optional(Milliseconds(std::clamp<std::int64_t>(*time, 0, INT32_MAX)))
                : std::nullopt;
}

/// Thrown during a search in place of waiting for input, so that the search can go on.
struct NothingToRead : std::exception {};

struct SearchUnderWay {
    Instant start;
    std::uint64_t earlier_nodes;
    std::optional<Instant> deadline;
    std::optional<std::int64_t> most_nodes;
    bool is_endless;
};

class UgiEngine {
public:
    UgiEngine(PlayerSpec player, std::string_view version)
        : player_(std::move(player)), version_(version), solver_(solver_options()) {
        input_.before_waiting([this] {
            if (search_) {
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
            game_ = {};
        } else if (command == "position") {
            explain(game_.set_up(words_after(words, "position", "moves")));
            explain(game_.play(words_after(words, "moves")));
        } else if (command == "moves") {
            explain(game_.play(words_after(words, "moves")));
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

    void explain(const std::optional<Error>& error) {
        if (error) {
            say("info string illegal position: " + describe(*error));
        }
    }

    void answer_query(std::string_view query) {
        if (query == "p1turn") {
            say(fmt::format("response {}", game_.is_p1_turn()));
        } else if (query == "gameover") {
            say(fmt::format("response {}", game_.is_over()));
        } else {
            // The protocol wants every query answered.
            say(fmt::format("response {}", query == "result" ? game_.result() : "unknown"));
        }
    }

    void go(const Words& words) {
        if (game_.is_over()) {
            say("bestmove 0000");
            return;
        }
        // A margin is kept, for the search to stop and the answer to travel.
        const auto move_time = time_after(words, "movetime");
        const auto clock = time_after(words, game_.is_p1_turn() ? "p1time" : "p2time");
        search_ = {Clock::now(), solver_.nodes(), std::nullopt, number_after(words, "nodes"),
                   std::ranges::count(words, "infinite") > 0};
        if (move_time || clock) {
            search_->deadline = search_->start + (move_time ? *move_time * 4 / 5 : *clock / 4);
        }
        const Column column = search(game_.game());
        search_.reset();
        say(fmt::format("bestmove {}", column.letter()));
    }

    Column search(const Game& game) {
        try {
            const std::string score = player_.opponent == Opponent::Perfect ? score_info(game) : "";
            const Column column = Player(player_, solver_).ask(game);
            if (!score.empty() || nodes_searched() > 0) {
                const auto time = std::chrono::floor<Milliseconds>(Clock::now() - search_->start);
                say(fmt::format("info {}time {} nodes {} pv {}", score, time.count(),
                                nodes_searched(), column.letter()));
            }
            return column;
        } catch (const SearchStopped&) {
            say("info string stopped before the position was solved; this is wary's move");
            return choose(Opponent::Wary, game.position()).column;
        }
    }

    /// As in chess: a draw is 0, and a win or a loss is a mate in so many of the winner's moves.
    std::string score_info(const Game& game) {
        const int score = solver_.score(game.position());
        return fmt::format("depth {} score {} ", square_count - game.size(),
                           score == 0 ? "cp 0"
                                      : fmt::format("mate {}{}", score < 0 ? "-" : "",
                                                    moves_to_win(score, game.position())));
    }

    [[nodiscard]] std::int64_t nodes_searched() const {
        return static_cast<std::int64_t>(solver_.nodes() - search_->earlier_nodes);
    }

    /// A search obeys only `stop` and `isready`. Any other line waits until the search has ended,
    /// and so do all the lines after it.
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
            // No command has come, so only the limits below can stop the search.
        }
        const bool is_abandoned =
            search_->is_endless && !backlog_.empty() && backlog_.front() == "quit";
        return !is_abandoned && (!search_->deadline || Clock::now() < *search_->deadline) &&
               (!search_->most_nodes || nodes_searched() < *search_->most_nodes);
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
    UgiGame game_;
    std::optional<SearchUnderWay> search_;
};

}  // namespace

void serve_ugi(const PlayerSpec& player, std::string_view version) {
    UgiEngine(player, version).run();
}

}  // namespace fourinarow
