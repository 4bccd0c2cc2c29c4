#include "store/count_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/files.hpp"
#include "players/roster.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

std::string describe_fault(const CountFault& fault, const Path& path, std::string_view option) {
    const std::string cause = fmt::format("line {}: {}", fault.line, fault.cause);
    switch (fault.kind) {
        case CountFault::Kind::Damaged:
            // Without the option, this advice would zero another count.
            return fmt::format(
                "{} is damaged at {}. Mend it, or set it aside with: fourinarow count --reset "
                "--all{}",
                path.native(), cause, option);
        case CountFault::Kind::Newer:
            return fmt::format("{} is from a newer release ({}). Upgrade, or pass --count-file",
                               path.native(), cause);
        case CountFault::Kind::NotACountFile:
            return fmt::format("{} is not a count file ({}). Name another with --count-file",
                               path.native(), cause);
    }
    return {};
}

void add_pending(CountSheet& sheet, const PendingGame& pending) {
    const Opponent opponent = pending.played.setup.partner.opponent().value();
    const std::optional<Side> won = winner(pending.played);
    GameCount count = sheet.count(opponent);
    if (games_ending_as(won, count) == pending.counted_before) {
        add_game(count, won);
        sheet.set(opponent, count);
    }
}

}  // namespace

std::string CountFile::option_text() const {
    return is_chosen_ ? " --count-file " + shell_word(path().native()) : "";
}

const Path& CountFile::path() const {
    if (!path_) {
        throw Failure("there is nowhere to keep the count: set HOME, or pass --count-file");
    }
    return *path_;
}

std::variant<CountSheet, CountFault> CountFile::load() const {
    return CountSheet::parse(read_file(path(), CountSheet::most_bytes + 1).value_or(""));
}

CountSheet CountFile::read() const {
    // These are read first, so that a game which is being settled is seen in one file or both.
    const std::vector<PendingGame> pending = PendingGames(path()).read();
    std::variant<CountSheet, CountFault> loaded = load();
    if (const auto* fault = std::get_if<CountFault>(&loaded)) {
        const std::string message = describe_fault(*fault, path(), option_text());
        if (fault->kind == CountFault::Kind::NotACountFile) {
            throw Failure(message);
        }
        throw UnreadableCount(message);
    }
    CountSheet sheet = std::get<CountSheet>(std::move(loaded));
    for (const PendingGame& game : pending) {
        add_pending(sheet, game);
    }
    return sheet;
}

bool CountFile::add(const PlayedGame& played, const std::function<bool()>& is_kept) const {
    require_writable();
    const PendingGames pending(path());
    const FileLock lock = pending.lock();
    std::vector<PendingGame> games = pending.read();
    const auto is_this = [&](const PendingGame& game) {
        return is_same_ending(game.played, played);
    };
    if (std::ranges::any_of(games, is_this) || is_kept()) {
        return false;
    }
    const GameCount count = read().count(played.setup.partner.opponent().value());
    games.push_back({played, games_ending_as(winner(played), count)});
    pending.write(games);
    return true;
}

void CountFile::settle(const std::function<void(const PlayedGame&)>& keep) const {
    const PendingGames pending(path());
    if (pending.read().empty()) {
        return;
    }
    rewrite([&] {
        for (const PendingGame& game : pending.read()) {
            keep(game.played);
        }
        return read();
    });
}

void CountFile::reset(Opponent opponent) const {
    rewrite([&] {
        CountSheet sheet = read();
        sheet.set(opponent, {});
        return sheet;
    });
}

std::optional<Path> CountFile::reset_all() const {
    std::optional<Path> set_aside;
    rewrite([&] {
        const std::variant<CountSheet, CountFault> loaded = load();
        const auto* fault = std::get_if<CountFault>(&loaded);
        if (fault != nullptr && fault->kind == CountFault::Kind::Damaged) {
            set_aside = keep_copy(path(), ".damaged");
        }
        CountSheet sheet = set_aside ? CountSheet() : read();
        for (const Opponent opponent : all_opponents()) {
            sheet.set(opponent, {});
        }
        return sheet;
    });
    return set_aside;
}

void CountFile::rewrite(const std::function<CountSheet()>& make_sheet) const {
    require_writable();
    const FileLock count_lock(path(), lock_patience);
    const PendingGames pending(path());
    const FileLock pending_lock = pending.lock();
    replace_file(path(), make_sheet().text());
    pending.write({});
}

}  // namespace fourinarow
