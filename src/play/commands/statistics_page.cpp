#include "play/commands/statistics_page.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/form.hpp"
#include "play/drills/course.hpp"
#include "play/drills/remedies.hpp"
#include "players/roster.hpp"
#include "util/phrases.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::uint64_t games_in(const GameCount& count) {
    return count.wins + count.losses + count.draws;
}

/// The opponents that you have played, with the most played first.
std::string record_table(PlayStore& store, Appearance appearance) {
    std::vector<Opponent> opponents = opponents_by_strength();
    std::erase_if(opponents,
                  [&](Opponent opponent) { return store.count(opponent) == GameCount(); });
    if (opponents.empty()) {
        return "You have finished no game yet. Type learn for a course of short lessons.\n";
    }
    std::ranges::stable_sort(opponents, std::greater(),
                             [&](Opponent opponent) { return games_in(store.count(opponent)); });
    std::string table = appearance == Appearance::Words ? "" : "Against    Won Lost Drawn\n";
    for (const Opponent opponent : opponents) {
        const GameCount count = store.count(opponent);
        const std::string_view pattern = appearance == Appearance::Words
                                             ? "Against {} you won {}, lost {} and drew {}. {}"
                                             : "{:<10}{:>4} {:>4} {:>5}  {}";
        table +=
            trim(fmt::format(fmt::runtime(pattern), name_of(opponent), count.wins, count.losses,
                             count.draws, streak_in_words(store.streak(opponent))));
        table += '\n';
    }
    return table;
}

int per_cent(int part, int whole) {
    return whole == 0 ? 100 : (100 * part + whole / 2) / whole;
}

std::string advice_for(const Losses& losses) {
    const std::optional<Weakness> weakness = losses.commonest();
    if (!weakness) {
        return "No mistake cost you one of these games. Try a stronger opponent.\n";
    }
    const Remedy& remedy = remedy_for(*weakness);
    const auto lesson = std::ranges::find(course(), remedy.lesson, &Lesson::name);
    const int games = losses.counts.at(static_cast<std::size_t>(*weakness));
    return fmt::format(
        "Your commonest mistake is {}, which lost you {}. To work on it, type learn {} ({}), or "
        "puzzle {}.\n",
        remedy.mistake, counted(static_cast<std::uint64_t>(games), "game"),
        lesson - course().begin() + 1, lesson->title, remedy.puzzles);
}

/// Compares the later half of the last games with the earlier half.
std::string form_in_words(const std::vector<KeptGame>& kept, Solver& solver) {
    const std::span games = latest_games(kept);
    const std::size_t earlier_games = games.size() / 2;
    Form earlier;
    for (const KeptGame& game : games.first(earlier_games)) {
        earlier.add(game.played, solver);
    }
    Form all = earlier;
    for (const KeptGame& game : games.subspan(earlier_games)) {
        all.add(game.played, solver);
    }
    const int now = per_cent(all.good_moves - earlier.good_moves, all.moves - earlier.moves);
    const int before = per_cent(earlier.good_moves, earlier.moves);
    const auto in_words = [](std::size_t count) {
        return count == 1 ? std::string("game") : counted(count, "game");
    };
    std::string words = fmt::format("In your last {}, {}% of your moves were good",
                                    in_words(games.size() - earlier_games), now);
    if (earlier_games > 0) {
        const std::string_view change = now > before ? "up from" : "down from";
        words +=
            fmt::format(", {} {}% in the {} before", now == before ? "the same as the" : change,
                        before, in_words(earlier_games));
    }
    return words + ". A good move gives away no win or draw, and allows no quick loss.\n\n" +
           advice_for(losses_in(games, solver));
}

}  // namespace

Result<Response> stats_command(Session& session, const Request& /*request*/) {
    PlayStore& store = session.store();
    store.refresh();
    std::string page = record_table(store, session.appearance());
    if (!store.recent_games().empty()) {
        page += '\n' + form_in_words(store.recent_games(), session.context().solver);
    }
    PlayContext& context = session.context();
    const std::size_t done = context.progress.sheet().lessons_done.size();
    const std::string lessons =
        done > 0 ? fmt::format("You have done {} of the {} lessons.", done, course().size()) : "";
    page += fmt::format(
        "\n{}\n", sentences({lessons, standing_in_words(standing_of(context), context.today())}));
    return {Page{page}};
}

}  // namespace fourinarow
