// Carries out requests on a `Session` and words what happened, the same for both front ends.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fourinarow/solver.hpp"
#include "play/hint.hpp"
#include "play/request.hpp"
#include "play/scorekeeper.hpp"
#include "play/session.hpp"
#include "render/board.hpp"

namespace fourinarow {

struct PlayOptions {
    Setup setup;
    std::optional<std::uint64_t> seed;  ///< Without one, each game has a fresh seed.
    Style style;
    bool counts = true;
    std::optional<std::string> count_file;
};

/// What came of a request that was carried out.
struct Response {
    std::string note;  ///< A sentence or two.
    std::string page;  ///< Something longer to read.
    std::optional<Hint> hint;
    bool shows_grid = false;

    static Response of_note(std::string note, bool shows_grid = false) {
        return {std::move(note), {}, {}, shows_grid};
    }
    static Response of_page(std::string page) { return {{}, std::move(page), {}, false}; }
};

class Host {
public:
    explicit Host(PlayOptions options);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// `keep_going` is asked often during a search, which stops if it returns false.
    void watch_searches(std::function<bool()> keep_going) { keep_going_ = std::move(keep_going); }

    /// A request that fails changes nothing. Requires that no reply is due.
    Result<Response> carry_out(const Request& request);

    /// What to say of a game that starts from the empty grid, or from `entry`.
    [[nodiscard]] Response welcome() const;
    Response load(const Entry& entry);

    /// The opponent's reply, which must be due. If his search fails, your disc is taken back.
    Result<Response> reply();

    /// What to ask a person before `request`, if it would clear a game that they may want.
    [[nodiscard]] std::optional<std::string> question_before(const Request& request) const;

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Style style() const;
    [[nodiscard]] BoardView board() const;
    /// Whose turn it is, or the result.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] GameCount count() const { return scorekeeper_.count(session_.setup().opponent); }
    /// The count in words, and whether this game would join it.
    [[nodiscard]] std::string count_line() const;
    /// A line with the command that resumes the game; empty if there is no game to lose.
    [[nodiscard]] std::string farewell() const;

    std::optional<std::string> take_warning() { return scorekeeper_.take_warning(); }

private:
    Result<Response> dispatch(const Request& request);
    Result<Response> drop(Column column);
    /// The set-up that `request` would change to, if it is a `first` or `opponent` that does.
    [[nodiscard]] std::optional<Setup> new_setup(const Request& request) const;
    Result<Response> change_setup(const Request& request);
    Result<Response> load_moves(std::string_view moves);
    Result<Response> hint();
    Response start(Setup setup);
    Response after_drop();
    [[nodiscard]] std::string seed_note() const;

    PlayOptions options_;
    std::function<bool()> keep_going_;
    Solver solver_;
    Session session_;
    Scorekeeper scorekeeper_;
};

}  // namespace fourinarow
