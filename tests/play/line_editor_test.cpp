#include "os/line_editor.hpp"

#include "support/catch.hpp"
#include "tui/prompt.hpp"

namespace fourinarow::test {
namespace {

std::string after_keys(LineEditor& editor, std::string_view keys) {
    for (const char key : keys) {
        editor.press(key);
    }
    return editor.text();
}

TEST_CASE("without libedit a line can still be corrected") {
    const auto editor = make_plain_editor();
    CHECK(after_keys(*editor, "first yox\bu") == "first you");
    CHECK(after_keys(*editor, "\x17") == "first ");
    CHECK(after_keys(*editor, "\x15\b").empty());
}

#if FOURINAROW_HAS_LIBEDIT
TEST_CASE("libedit moves the cursor and recalls lines") {
    const auto editor = make_libedit_editor();
    REQUIRE(editor);
    CHECK(after_keys(*editor, "udo\x02\x02n") == "undo");
    CHECK(editor->cursor() == 2);
    editor->remember("undo");
    editor->remember("why");
    editor->clear();
    CHECK(after_keys(*editor, "\x10\x10") == "undo");
    CHECK(after_keys(*editor, "\x0e") == "why");
    CHECK(after_keys(*editor, "\x01\x04") == "hy");
}
#endif

TEST_CASE("Tab finishes commands and their arguments") {
    Prompt prompt;
    prompt.insert("op");
    CHECK(prompt.complete().empty());
    prompt.insert("e");
    CHECK(prompt.complete().size() == 2);
    CHECK(prompt.text() == "opponent excel");
}

}  // namespace
}  // namespace fourinarow::test
