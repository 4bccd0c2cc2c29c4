// A libFuzzer target for everything that reads input. docs/architecture.md says how to run it.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "support/any_bytes.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view broken =
        fourinarow::test::broken_promise({reinterpret_cast<const char*>(data), size});
    if (!broken.empty()) {
        std::cerr << "broken promise: " << broken << '\n';
        std::abort();
    }
    return 0;
}
