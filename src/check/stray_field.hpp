// A value that looks like an expectation is either checked or fails its case. This file finds the
// values that would be neither, because the name above them is mistyped or lost.
#pragma once

#include "check/case.hpp"

namespace fourinarow {

/// Why `field`, which `check` has no use for, cannot simply be ignored. It takes a `3` under `mvoe`
/// or under no name. It leaves a `3` under `id`, `easy` under `mode`, and the index of pandas.
std::optional<Error> fault_in_stray_field(const Field& field, const Record& record,
                                          const Case& asked);

}  // namespace fourinarow
