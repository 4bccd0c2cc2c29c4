#include "analysis/trap.hpp"

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands/commands.hpp"
#include "notation/move_string.hpp"
#include "records/entry.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

constexpr Option yours_option{
    "--yours", {}, "Print only your drops from the empty grid, for replay or play"};
constexpr Option limit_option{
    "--limit", {"N"}, "The most positions to search, at about 60 bytes each; 1000000 by default"};
static_assert(default_trap_limit == 1'000'000, "the help above names it");

class TrapAnswers {
public:
    TrapAnswers(const Arguments& arguments, Batch& batch)
        : batch_(batch),
          solver_(batch.make_solver()),
          pairing_{opponent_of(arguments), Side::You, {seed_of(arguments), &solver_}},
          limit_(static_cast<std::uint32_t>(
              arguments.number(limit_option, 1, 2'000'000'000).value_or(default_trap_limit))),
          only_yours_(arguments.has(yours_option)) {}

    std::optional<Error> operator()(const Entry& entry, std::string& out) {
        if (auto error = no_move_to_make(entry)) {
            return error;
        }
        pairing_.first = opener_of(entry);
        Game start = entry.game;
        if (!entry.has_history) {
            start = faithful_order(start, pairing_).value_or(start);
        }
        const TrapSearch search = find_trap(start, pairing_, limit_);
        search.game ? write_trap(*search.game, out) : write_no_trap(entry, search, out);
        if (search.game && only_yours_ && !is_faithful(start, pairing_)) {
            batch_.tell(
                "He would not have dropped all the discs given, so these drops replay "
                "another game. Play the later ones from the position itself.");
        }
        return std::nullopt;
    }

    [[nodiscard]] bool missed_any() const { return missed_any_; }

private:
    void write_trap(const Game& game, std::string& out) const {
        const Numbering numbering = batch_.style().numbering;
        if (!batch_.wants_json()) {
            out += only_yours_ ? your_drops(game, pairing_.first, numbering)
                               : move_string(game, numbering);
            out += '\n';
            return;
        }
        JsonObject object = begin_answer(out, game, pairing_.first);
        add_result(object, game, pairing_.first);
        if (only_yours_) {
            object.add("yours", your_drops(game, pairing_.first, Numbering::FromOne));
        }
        object.close_line();
    }

    void write_no_trap(const Entry& entry, const TrapSearch& search, std::string& out) {
        missed_any_ = true;
        const std::string_view word = search.reached_limit ? "unknown" : "none";
        if (batch_.wants_json()) {
            begin_answer(out, entry.game, pairing_.first).add("result", word).close_line();
        } else {
            out += fmt::format("{}\n", word);
        }
        if (search.reached_limit) {
            batch_.tell(
                fmt::format("No trap within the limit of {} positions; raise --limit.", limit_));
        }
    }

    Batch& batch_;
    Solver solver_;
    Pairing pairing_;
    std::uint32_t limit_;
    bool only_yours_;
    bool missed_any_ = false;
};

ExitStatus run_trap(const Arguments& arguments) {
    const Profile& profile = profile_of(opponent_of(arguments));
    if (profile.uses_chance && !arguments.has(option::seed)) {
        arguments.fail(fmt::format("{} plays by chance, so a trap needs --seed.", profile.name));
    }
    Batch batch(arguments);
    TrapAnswers answers(arguments, batch);
    const ExitStatus status = batch.answer_each(std::ref(answers));
    return answers.missed_any() ? ExitStatus::Rejected : status;
}

}  // namespace

Command trap_command() {
    return {"trap",
            moves_operand,
            "Print a shortest game in which you beat Alden",
            "It prints none if there is no such game from here, and unknown if the search reaches "
            "its limit; the exit status is then 1.",
            "fourinarow trap start --yours",
            with_position_options({&yours_option, &limit_option, &option::opponent, &option::seed}),
            run_trap};
}

}  // namespace fourinarow
