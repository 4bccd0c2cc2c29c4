#include "records/line_reader.hpp"

#include <algorithm>
#include <cstring>

namespace fourinarow {

Error too_long_error() {
    return {ErrorKind::TooLong, "too long: a line, record or array element may have up to 64 KiB"};
}

LineReader::LineReader(ByteSource& source)
    : decoder_(source),
      buffer_(new Buffer),  // NOLINT(modernize-make-unique): that would touch every page.
      rest_(buffer_->data(), 0),
      next_return_(rest_.data()) {}

std::optional<Line> LineReader::next() {
    if (unread_.empty()) {
        return next_unbuffered();
    }
    current_ = std::move(unread_.front());
    unread_.pop_front();
    return current_.line();
}

std::optional<Line> LineReader::next_unbuffered() {
    while (true) {
        if (auto line = take_whole_line()) {
            return line;
        }
        if (rest_.size() > record_limit) {
            return take(rest_.size(), true);
        }
        if (ended_) {
            return rest_.empty() && !inside_line_ ? std::optional<Line>()
                                                  : take(rest_.size(), false);
        }
        refill();
    }
}

std::optional<Line> LineReader::take_whole_line() {
    finish_line_ending();
    if (next_return_ < rest_.data()) {
        find_carriage_return();
    }
    const auto before_return = static_cast<std::size_t>(next_return_ - rest_.data());
    const std::size_t length = std::min(rest_.substr(0, before_return).find('\n'), before_return);
    if (length == rest_.size()) {
        return std::nullopt;
    }
    const Line line = take(length, false);
    skip(1);
    after_return_ = length == before_return;
    finish_line_ending();
    return line;
}

void LineReader::finish_line_ending() {
    if (after_return_ && !rest_.empty()) {
        after_return_ = false;
        skip(rest_.front() == '\n' ? 1 : 0);
    }
}

Line LineReader::take(std::size_t length, bool continues) {
    const Line line{{rest_.data(), length}, number_, offset_, continues};
    skip(length);
    number_ += continues ? 0 : 1;
    inside_line_ = continues;
    return line;
}

void LineReader::refill() {
    const std::size_t kept = rest_.size();
    std::memmove(buffer_->data(), rest_.data(), kept);
    rest_ = {buffer_->data(), kept};
    find_carriage_return();  // The read may throw, and the reader be used again.
    const std::size_t count = decoder_.read(std::span(*buffer_).subspan(kept));
    rest_ = {buffer_->data(), kept + count};
    ended_ = count == 0;
    find_carriage_return();
}

void LineReader::find_carriage_return() {
    next_return_ = rest_.data() + std::min(rest_.find('\r'), rest_.size());
}

void LineReader::skip_rest(Line& line) {
    if (!line.continues) {
        return;
    }
    KeptLine first_piece(line);
    while (next().value().continues) {
    }
    current_ = std::move(first_piece);
    line = current_.line();
}

void LineReader::unread(std::vector<KeptLine> lines) {
    unread_.insert(unread_.begin(), std::make_move_iterator(lines.begin()),
                   std::make_move_iterator(lines.end()));
}

}  // namespace fourinarow
