// The default build runs on any processor, so vector instructions are chosen at run time.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <cpuid.h>

/// Compiles one function for AVX2. Call it only where `best_instruction_set()` allows.
#define FOURINAROW_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define FOURINAROW_AVX2
#endif

namespace fourinarow {

enum class InstructionSet : std::uint8_t { Portable, Avx2 };

struct Processor {
    bool has_avx2 = false;
    /// AMD's processors before Zen 3 have the instruction PEXT, but a plain loop is quicker there.
    bool has_avx2_and_quick_pext = false;
};

/// Asks the processor directly. `__builtin_cpu_supports` would need libgcc, which the static build
/// lacks, and it asks many more questions, each of which is slow in a virtual machine.
inline Processor detect_processor() {
#if defined(__x86_64__)
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __cpuid(1, eax, ebx, ecx, edx);
    const unsigned family = ((eax >> 8) & 0xf) + ((eax >> 20) & 0xff);
    const bool is_amd_before_zen3 = family >= 0x15 && family <= 0x18;
    constexpr unsigned basic_features = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    if ((ecx & basic_features) != basic_features) {
        return {};
    }
    // The operating system must save the SSE and AVX registers when it switches threads.
    constexpr unsigned vector_registers = 0b110;
    asm volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    if ((eax & vector_registers) != vector_registers) {
        return {};
    }
    // A processor with no leaf 7 may answer with another leaf, so this first asks whether it has
    // one.
    if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) == 0) {
        return {};
    }
    constexpr unsigned extended_features = bit_AVX2 | bit_BMI | bit_BMI2;
    const bool has_avx2 = (ebx & extended_features) == extended_features;
    return {has_avx2, has_avx2 && !is_amd_before_zen3};
#else
    return {};
#endif
}

/// Code that runs before this is initialised sees only false, and so takes the portable path.
inline const Processor this_processor = detect_processor();

inline InstructionSet best_instruction_set() {
    return this_processor.has_avx2 ? InstructionSet::Avx2 : InstructionSet::Portable;
}

}  // namespace fourinarow
