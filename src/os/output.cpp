#include "os/output.hpp"

#include <cerrno>

#include "os/descriptor.hpp"
#include "os/failure.hpp"

namespace fourinarow {

void Output::flush() {
    if (before_writing_ && !buffer_.empty()) {
        before_writing_();
    }
    const bool written = write_all(standard_output, buffer_);
    buffer_.clear();
    if (written) {
        return;
    }
    if (errno == EPIPE) {
        throw ClosedPipe();
    }
    fail_to("write", "standard output");
}

void Output::tell(std::string_view line) {
    flush();
    if (before_writing_) {
        before_writing_();
    }
    write_error_stream(std::string(line) + '\n');
}

void print(std::string_view text) {
    Output output;
    output.write(text);
    output.flush();
}

void write_error_stream(std::string_view text) {
    static_cast<void>(write_all(standard_error, text));
}

}  // namespace fourinarow
