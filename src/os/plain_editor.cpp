#include "os/line_editor.hpp"

namespace fourinarow {
namespace {

class PlainEditor final : public LineEditor {
public:
    void press(char key) override {
        if (key == control('h') && !text_.empty()) {
            text_.pop_back();
        } else if (key == control('w')) {
            text_.erase(text_.find_last_of(' ', text_.find_last_not_of(' ')) + 1);
        } else if (key == control('u')) {
            clear();
        } else if (key >= ' ') {
            text_ += key;
        }
    }

    [[nodiscard]] std::string text() const override { return text_; }
    [[nodiscard]] std::size_t cursor() const override { return text_.size(); }
    void clear() override { text_.clear(); }
    void remember(const std::string& /*line*/) override {}

private:
    std::string text_;
};

}  // namespace

std::unique_ptr<LineEditor> make_plain_editor() {
    return std::make_unique<PlainEditor>();
}

}  // namespace fourinarow
