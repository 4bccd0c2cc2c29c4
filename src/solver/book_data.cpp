// Embeds book.bin. The assembler copies it in an instant, where an array would compile for seconds.
#include <cstdint>

#include "solver/book.hpp"

#ifdef __APPLE__
#define FOURINAROW_READ_ONLY_DATA "__TEXT,__const"
#else
#define FOURINAROW_READ_ONLY_DATA ".rodata"
#endif

// clang-format off
asm(".pushsection " FOURINAROW_READ_ONLY_DATA "\n"
    ".globl fourinarow_book_bytes, fourinarow_book\n"
    ".balign 4\n"
    "fourinarow_book_bytes: .long fourinarow_book_end - fourinarow_book\n"
    "fourinarow_book: .incbin \"" FOURINAROW_BOOK_FILE "\"\n"
    "fourinarow_book_end:\n"
    ".popsection\n");
// clang-format on

namespace fourinarow::solver {

extern const std::uint32_t embedded_book_bytes asm("fourinarow_book_bytes");
// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the assembler knows the size
extern const std::uint8_t embedded_book[] asm("fourinarow_book");

Book Book::built_in() {
    return Book({&embedded_book[0], embedded_book_bytes});
}

}  // namespace fourinarow::solver
