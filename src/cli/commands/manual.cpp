#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "cli/manual_page.hpp"
#include "os/output.hpp"

namespace fourinarow {
namespace {

ExitStatus run_manual(const Arguments& arguments) {
    arguments.require_operands(0, 0);
    print(manual_page());
    return ExitStatus::Success;
}

}  // namespace

Command manual_command() {
    return {"manual",
            {},
            "Print the manual page, in roff",
            "An installed copy has it in place already, for man fourinarow.",
            "fourinarow manual > fourinarow.1",
            {},
            run_manual};
}

}  // namespace fourinarow
