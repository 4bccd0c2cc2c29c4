// A large block of zeroed memory, which costs nothing until it is touched.
#pragma once

#include <cstddef>

namespace fourinarow::solver {

class Pages {
public:
    /// At least one megabyte. Throws `TableUnavailable`.
    explicit Pages(std::size_t megabytes);
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages();

    [[nodiscard]] void* data() const { return data_; }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    void* mapping_ = nullptr;
    void* data_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace fourinarow::solver
