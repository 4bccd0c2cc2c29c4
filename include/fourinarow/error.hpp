// Bad input is a value, not an exception: a batch reports it and goes on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace fourinarow {

/// Later releases may add kinds.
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
};

/// The word that scripts read, such as `column-full`.
std::string_view name_of(ErrorKind kind);

struct Error {
    ErrorKind kind = ErrorKind::BadRecord;
    std::string message;     ///< The cause, without the place. It may quote the input as it came.
    int move = 0;            ///< The move at fault, counted from 1; 0 if there is none.
    std::uint64_t line = 0;  ///< The input line, counted from 1; 0 if there is none.
};

/// A value, or the reason why there is none. Reading the wrong one throws.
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
