// What must hold whatever the input is. A seeded test and the fuzzer both check it.
#pragma once

#include <string_view>

namespace fourinarow::test {

/// Reads `bytes` in every way that a command can. Returns the promise that broke, or "".
std::string_view broken_promise(std::string_view bytes);

}  // namespace fourinarow::test
