// Bad input is returned as a value and not thrown, so that a batch can report it and go on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace fourinarow {

/// What was wrong with the input. Later releases may add kinds.
enum class ErrorKind : std::uint8_t {
    BadColumn,       ///< A move that names no column.
    ColumnFull,      ///< A seventh disc in a column.
    GameOver,        ///< A drop after the end, or a question that needs a move.
    WrongRow,        ///< A square on which the disc would not land.
    Ambiguous,       ///< Text that could mean two things.
    Rounded,         ///< Moves that were stored as a number and may have lost digits.
    BadGrid,         ///< A board or picture that is not six rows of seven squares.
    ImpossibleGrid,  ///< A grid that no legal game reaches.
    NoHistory,       ///< A grid where the order of the moves is needed.
    WrongTurn,       ///< A question about the side that is not to move.
    BadRecord,       ///< A malformed row, object, field or link.
    TooLong,         ///< A record over the size limit.
    BadCommand,      ///< A command that `play` does not know or cannot carry out now.
    Forfeit,         ///< A program that was named as the opponent gave no legal move.
};

/// The name of `kind` as it appears in JSON and CSV, such as `column-full`.
std::string_view name_of(ErrorKind kind);

struct Error {
    ErrorKind kind = ErrorKind::BadRecord;
    /// Says what is wrong, but not where. It may quote the input without escaping it.
    std::string message;
    int move = 0;            ///< The move at fault, counted from 1; 0 if there is none.
    std::uint64_t line = 0;  ///< The input line, counted from 1; 0 if there is none.
};

/// Holds either a value or the error that explains why there is none. Asking for the one that it
/// does not hold throws `std::bad_variant_access`.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() { return std::get<T>(state_); }
    const T& operator*() const { return std::get<T>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    [[nodiscard]] const Error& error() const { return std::get<Error>(state_); }

private:
    std::variant<T, Error> state_;
};

}  // namespace fourinarow
