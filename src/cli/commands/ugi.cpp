#include "match/ugi.hpp"

#include "cli/settings.hpp"

namespace fourinarow {
namespace {

ExitStatus run_ugi(const Arguments& /*arguments*/, const Settings& settings) {
    if (profile_of(settings.player.opponent).uses_chance) {
        show_fresh_seed(settings);
    }
    serve_ugi(settings.player, program_version);
    return ExitStatus::Success;
}

}  // namespace

Command ugi_command() {
    return {"ugi",
            {},
            "Be an engine for match runners",
            "It speaks the Universal Game Interface on standard input and output.",
            R"(printf 'position startpos moves d d\ngo\n' | fourinarow ugi --opponent wary)",
            {&option::opponent, &option::seed},
            run_ugi};
}

}  // namespace fourinarow
