// What the maintainers' programs share: plain arguments, and how a failure is reported.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/output.hpp"
#include "util/text.hpp"

namespace fourinarow::tools {

/// The file that a tool writes, and then numbers that may be left out.
class ToolArguments {
public:
    ToolArguments(int argc, char** argv) : words_(argv + 1, argv + argc) {}

    [[nodiscard]] bool fit(std::size_t most_numbers) const {
        return !words_.empty() && words_.size() <= 1 + most_numbers && !words_[0].starts_with('-');
    }

    [[nodiscard]] Path file() const { return words_[0]; }

    /// The `place`th number, from 1. Throws `Failure` unless it is positive.
    [[nodiscard]] unsigned number(std::size_t place, unsigned otherwise) const {
        if (place >= words_.size()) {
            return otherwise;
        }
        const std::optional<unsigned> number = parse_integer<unsigned>(words_[place]);
        if (!number || *number == 0) {
            throw Failure(fmt::format("'{}' is not a positive whole number", words_[place]));
        }
        return *number;
    }

private:
    std::vector<std::string_view> words_;
};

/// Returns the exit status.
inline int run_tool(const std::function<void()>& work) {
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        write_error_stream(std::string(error.what()) + '\n');
        return 2;
    }
}

}  // namespace fourinarow::tools
