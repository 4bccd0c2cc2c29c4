#include "os/line_editor.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

struct Editing {
    std::string after(std::string_view keys) {
        for (const char key : keys) {
            editor.press(key);
        }
        return editor.text();
    }

    LineEditor editor;
};

TEST_CASE_METHOD(Editing, "Backspace corrects a line") {
    CHECK(after("first yox\bu") == "first you");
}

#if FOURINAROW_HAS_LIBEDIT
TEST_CASE_METHOD(Editing, "typing goes in at the cursor") {
    CHECK(after("udo\x02\x02n") == "undo");
    CHECK(editor.cursor() == 2);
}

TEST_CASE_METHOD(Editing, "Ctrl-W rubs out a word") {
    CHECK(after("first you\x17") == "first ");
}

TEST_CASE_METHOD(Editing, "Up and Down walk through earlier lines") {
    editor.start_line(after("undo"));
    editor.start_line(after("why"));
    CHECK(after("\x10\x10") == "undo");
    CHECK(after("\x0e") == "why");
}
#endif

}  // namespace
}  // namespace fourinarow::test
