#include <iostream>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// The cases kept beside the checkout, where they are. Public data is not copied into the project.
struct SharedData : Sandbox {
    bool is_present() const {
        const std::filesystem::path folder = source_folder.parent_path() / "shared" / "data";
        if (!std::filesystem::exists(folder / "pons")) {
            std::cout << "SKIPPED: there is no ../shared/data\n";
            return false;
        }
        std::filesystem::create_directory_symlink(folder, path("data"));
        return true;
    }
};

TEST_CASE_METHOD(SharedData, "the shared cases pass") {
    if (is_present()) {
        CHECK(run("fourinarow check data/alden.csv data/wary.csv data/known-faults.txt") ==
              prints("6678 passed, 0 failed\n"));
        CHECK(run("fourinarow move < data/alden.csv") ==
              run("tail -n +2 data/alden.csv | cut -d, -f2"));
    }
}

TEST_CASE_METHOD(SharedData, "Pons's 6000 positions are all read") {
    if (is_present()) {
        const std::string positions = "cut -d' ' -f1 data/pons/* | fourinarow ";
        CHECK(run(positions + "validate") == prints(repeated("ok\n", 6000)));
        CHECK(run(positions + "result") == prints(repeated("ongoing\n", 6000)));
        CHECK(run(positions + "move | grep -c '^[1-7]$'") == prints("6000\n"));
    }
}

TEST_CASE_METHOD(SharedData, "the Kaggle set passes as it is", "[slow]") {
    if (is_present()) {
        CHECK(run("fourinarow check data/kaggle/*").out == "1000 passed, 0 failed\n");
    }
}

TEST_CASE_METHOD(SharedData, "a grade on the Kaggle set agrees with its own scores", "[slow]") {
    if (!is_present() || !has_program("python3")) {
        return;
    }
    write("count.py", R"py(
import json, sys
perfect = good = 0
for line, column in zip(open(sys.argv[1]), sys.stdin):
    scores = json.loads(line)["move score"]
    played, best = scores[int(column) - 1], max(scores)
    perfect += played == best
    good += played == best or played * best > 0
print(f'"positions":1000,"perfect":{perfect},"good":{good},', end="")
)py");
    const std::string player = GENERATE("perfect", "excel");
    const std::string words = player + " --seed 1 --file data/kaggle/*";
    const Run counted =
        run("fourinarow move --opponent " + words + " | python3 count.py data/kaggle/*");
    REQUIRE_THAT(counted.out, has(player == "perfect" ? R"("perfect":1000,)" : "perfect"));
    CHECK_THAT(run("fourinarow grade --json " + words).out, has(counted.out));
}

TEST_CASE_METHOD(SharedData, "Pons's 6000 scores are right", "[slow]") {
    if (is_present()) {
        CHECK(run("cat data/pons/* | fourinarow check - --fields moves,score") ==
              prints("6000 passed, 0 failed\n"));
    }
}

}  // namespace
}  // namespace fourinarow::test
