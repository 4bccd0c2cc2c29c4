#include "solver/pages.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <string>

#include "fourinarow/solver.hpp"

namespace fourinarow::solver {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::size_t huge_page = 2 * megabyte;

[[noreturn]] void refuse_table(std::size_t megabytes) {
    throw TableUnavailable("cannot allocate a table of " + std::to_string(megabytes) + " MB");
}

}  // namespace

Pages::Pages(std::size_t megabytes) {
    if (megabytes > (std::numeric_limits<std::size_t>::max() - huge_page) / megabyte) {
        refuse_table(megabytes);
    }
    size_ = std::max<std::size_t>(megabytes, 1) * megabyte;
    std::size_t mapped = size_ + huge_page;
    mapping_ = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's constant
        refuse_table(megabytes);
    }
    data_ = mapping_;
    std::align(huge_page, size_, data_, mapped);
#ifdef MADV_HUGEPAGE
    // With small pages nearly every probe would miss the TLB too. A refusal only costs speed.
    madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() {
    munmap(mapping_, size_ + huge_page);
}

}  // namespace fourinarow::solver
