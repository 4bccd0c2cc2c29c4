#include <algorithm>
#include <cstddef>
#include <string>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// Empties four slots for each three bytes.
void blank(std::string& book, std::size_t first_triple, std::size_t triples) {
    std::fill_n(&book.at(3 * first_triple), 3 * triples, '\0');
}

TEST_CASE_METHOD(Sandbox, "make-book resumes a partial book, and gives the same bytes", "[slow]") {
    const std::string whole = contents_of(source_folder / "src/solver/book.bin");
    std::string partial = whole;
    blank(partial, 0, 10'000);       // Up to 6 discs and some of 8, which are derived.
    blank(partial, 2'040'000, 100);  // Some of 12 discs, which are searched.
    write("book", partial);
    CHECK_THAT(run("make-book book 2 64").out,
               has("positions to search\n") && has("the book is complete\n"));
    CHECK((read("book") == whole));
}

TEST_CASE_METHOD(Sandbox, "make-book leaves alone a file that is no book") {
    write("notes", "keep me");
    const Run refused = run("make-book notes");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("notes is not a book"));
    CHECK(read("notes") == "keep me");
}

TEST_CASE_METHOD(Sandbox, "make-book refuses wrong arguments before it writes") {
    const std::string arguments = GENERATE("", "--help", "book 0", "book two", "book 1 64 3");
    CAPTURE(arguments);
    CHECK(run("make-book " + arguments).status == 2);
    CHECK_FALSE(std::filesystem::exists(path("book")));
}

}  // namespace
}  // namespace fourinarow::test
