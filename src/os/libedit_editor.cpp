// libedit is loaded when the first command is typed. Linking it, with the three libraries that it
// needs, would slow the start of every one-shot call.
#include "os/line_editor.hpp"

#if FOURINAROW_HAS_LIBEDIT

#include <dlfcn.h>
#include <fcntl.h>
#include <histedit.h>

#include <cstdio>
#include <cstdlib>

#include "os/descriptor.hpp"

namespace fourinarow {
namespace {

void* load_libedit() {
    for (const char* name : {"libedit.so.2", "libedit.so.0", "libedit.so", "libedit.dylib"}) {
        if (void* library = dlopen(name, RTLD_NOW)) {
            return library;
        }
    }
    return nullptr;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name that is being declared.
#define FOURINAROW_IMPORT(name) \
    decltype(&::name) name = reinterpret_cast<decltype(&::name)>(dlsym(library, #name))
// NOLINTEND(bugprone-macro-parentheses)

struct Libedit {
    void* library;
    FOURINAROW_IMPORT(el_init_fd);
    FOURINAROW_IMPORT(el_end);
    FOURINAROW_IMPORT(el_set);
    FOURINAROW_IMPORT(el_push);
    FOURINAROW_IMPORT(el_gets);
    FOURINAROW_IMPORT(el_line);
    FOURINAROW_IMPORT(history_init);
    FOURINAROW_IMPORT(history_end);
    FOURINAROW_IMPORT(history);
};

#undef FOURINAROW_IMPORT

/// libedit edits only at a terminal, and sets its modes. It gets one of its own that nobody sees.
struct HiddenTerminal {
    Descriptor master{posix_openpt(O_RDWR | O_NOCTTY)};
    Descriptor slave{master && grantpt(master.number()) == 0 && unlockpt(master.number()) == 0
                         ? open(ptsname(master.number()), O_RDWR | O_NOCTTY)
                         : -1};
    std::unique_ptr<FILE, int (*)(FILE*)> nowhere{std::fopen("/dev/null", "r+"), std::fclose};
};

class LibeditEditor final : public LineEditor {
public:
    LibeditEditor(const Libedit& api, HiddenTerminal terminal)
        : api_(api),
          terminal_(std::move(terminal)),
          history_(api.history_init(), api.history_end),
          editor_(api.el_init_fd("fourinarow", terminal_.nowhere.get(), terminal_.nowhere.get(),
                                 terminal_.nowhere.get(), terminal_.slave.number(),
                                 terminal_.slave.number(), terminal_.slave.number()),
                  api.el_end) {
        if (!history_ || !editor_) {
            throw std::bad_alloc();
        }
        constexpr int lines_remembered = 200;
        tell_history(H_SETSIZE, lines_remembered);
        tell_history(H_SETUNIQUE, 1);
        api_.el_set(editor_.get(), EL_EDITOR, "emacs");
        api_.el_set(editor_.get(), EL_HIST, api_.history, history_.get());
        api_.el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
        api_.el_set(editor_.get(), EL_BIND, "^D", "ed-delete-next-char", nullptr);
        api_.el_set(editor_.get(), EL_UNBUFFERED, 1);
    }

    /// Unbuffered, `el_gets` acts on one key and returns.
    void press(char key) override {
        int length = 0;
        api_.el_push(editor_.get(), std::string(1, key).c_str());
        api_.el_gets(editor_.get(), &length);
    }

    [[nodiscard]] std::string text() const override {
        const LineInfo* line = api_.el_line(editor_.get());
        return {line->buffer, line->lastchar};
    }

    [[nodiscard]] std::size_t cursor() const override {
        const LineInfo* line = api_.el_line(editor_.get());
        return static_cast<std::size_t>(line->cursor - line->buffer);
    }

    /// Turning the mode on begins a line.
    void clear() override {
        api_.el_set(editor_.get(), EL_UNBUFFERED, 0);
        api_.el_set(editor_.get(), EL_UNBUFFERED, 1);
    }

    void remember(const std::string& line) override { tell_history(H_ENTER, line.c_str()); }

private:
    template <typename Argument>
    void tell_history(int operation, Argument argument) {
        HistEvent event{};
        api_.history(history_.get(), &event, operation, argument);
    }

    Libedit api_;
    HiddenTerminal terminal_;
    std::unique_ptr<History, void (*)(History*)> history_;
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
};

}  // namespace

std::unique_ptr<LineEditor> make_libedit_editor() {
    void* library = load_libedit();
    HiddenTerminal terminal;
    if (library == nullptr || dlsym(library, "el_init_fd") == nullptr || !terminal.slave ||
        !terminal.nowhere) {
        return nullptr;
    }
    return std::make_unique<LibeditEditor>(Libedit{library}, std::move(terminal));
}

}  // namespace fourinarow

#else

std::unique_ptr<fourinarow::LineEditor> fourinarow::make_libedit_editor() {
    return nullptr;
}

#endif
