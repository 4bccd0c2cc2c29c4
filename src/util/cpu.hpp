// The default build runs on any processor, so vector instructions are chosen at run time.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
/// Compiles one function for AVX2. Call it only where `best_instruction_set()` allows.
#define FOURINAROW_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define FOURINAROW_AVX2
#endif

namespace fourinarow {

enum class InstructionSet : std::uint8_t { Portable, Avx2 };

inline InstructionSet best_instruction_set() {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Portable;
}

}  // namespace fourinarow
