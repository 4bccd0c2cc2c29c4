#include "os/line_editor.hpp"

#if FOURINAROW_HAS_LIBEDIT
#include <fcntl.h>
#include <histedit.h>
#endif

#include <cstdio>
#include <cstdlib>

#include "os/descriptor.hpp"

#if FOURINAROW_HAS_LIBEDIT
// libedit draws nothing here, so it gets a termcap that knows no terminal, in place of ncurses.
// clang-format off
extern "C" {
int tgetent(char* /*entry*/, const char* /*name*/) { return 0; }
int tgetflag(const char* /*id*/) { return 0; }
int tgetnum(const char* /*id*/) { return -1; }
char* tgetstr(const char* /*id*/, char** /*area*/) { return nullptr; }
char* tgoto(const char* /*motion*/, int /*x*/, int /*y*/) { return nullptr; }
int tputs(const char* /*text*/, int /*lines*/, int (* /*put*/)(int)) { return 0; }
}
// clang-format on
#endif

namespace fourinarow {

#if FOURINAROW_HAS_LIBEDIT
/// libedit edits only at a terminal, and sets its modes. It gets one of its own that nobody sees.
class LineEditor::Libedit {
public:
    Libedit() {
        if (!slave_ || !nowhere_ || !history_) {
            return;
        }
        editor_.reset(el_init_fd("fourinarow", nowhere_.get(), nowhere_.get(), nowhere_.get(),
                                 slave_.number(), slave_.number(), slave_.number()));
        if (!editor_) {
            throw std::bad_alloc();
        }
        constexpr int lines_remembered = 200;
        history(history_.get(), &event_, H_SETSIZE, lines_remembered);
        history(history_.get(), &event_, H_SETUNIQUE, 1);
        el_set(editor_.get(), EL_EDITOR, "emacs");
        el_set(editor_.get(), EL_HIST, history, history_.get());
        el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
        el_set(editor_.get(), EL_BIND, "^D", "ed-delete-next-char", nullptr);
        el_set(editor_.get(), EL_UNBUFFERED, 1);
    }

    /// Unbuffered, `el_gets` acts on one key and returns. False if there is no terminal for it.
    bool press(char key, LineEditor& owner) {
        if (!editor_) {
            return false;
        }
        int length = 0;
        el_push(editor_.get(), std::string(1, key).c_str());
        el_gets(editor_.get(), &length);
        const LineInfo* line = el_line(editor_.get());
        owner.text_.assign(line->buffer, line->lastchar);
        owner.cursor_ = static_cast<std::size_t>(line->cursor - line->buffer);
        return true;
    }

    /// Turning the mode on begins a line.
    void start_line(const std::string& remembered) {
        if (!editor_) {
            return;
        }
        if (!remembered.empty()) {
            history(history_.get(), &event_, H_ENTER, remembered.c_str());
        }
        el_set(editor_.get(), EL_UNBUFFERED, 0);
        el_set(editor_.get(), EL_UNBUFFERED, 1);
    }

private:
    Descriptor master_{posix_openpt(O_RDWR | O_NOCTTY)};
    Descriptor slave_{master_ && grantpt(master_.number()) == 0 && unlockpt(master_.number()) == 0
                          ? open(ptsname(master_.number()), O_RDWR | O_NOCTTY)
                          : -1};
    std::unique_ptr<FILE, int (*)(FILE*)> nowhere_{std::fopen("/dev/null", "r+"), std::fclose};
    std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
    HistEvent event_{};
};
#else
class LineEditor::Libedit {
public:
    static bool press(char /*key*/, LineEditor& /*owner*/) { return false; }
    static void start_line(const std::string& /*remembered*/) {}
};
#endif

LineEditor::LineEditor() = default;
LineEditor::~LineEditor() = default;

void LineEditor::press(char key) {
    if (!libedit_) {
        libedit_ = std::make_unique<Libedit>();
    }
    if (libedit_->press(key, *this)) {
        return;
    }
    if (key >= ' ') {
        text_ += key;
    } else if (key == control('h') && !text_.empty()) {
        text_.pop_back();
    }
    cursor_ = text_.size();
}

void LineEditor::start_line(const std::string& remembered) {
    if (libedit_) {
        libedit_->start_line(remembered);
    }
    text_.clear();
    cursor_ = 0;
}

}  // namespace fourinarow
