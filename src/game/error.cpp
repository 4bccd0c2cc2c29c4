#include "fourinarow/error.hpp"

namespace fourinarow {

std::string_view name_of(ErrorKind kind) {
    switch (kind) {
        case ErrorKind::BadColumn: return "bad-column";
        case ErrorKind::ColumnFull: return "column-full";
        case ErrorKind::GameOver: return "game-over";
        case ErrorKind::WrongRow: return "wrong-row";
        case ErrorKind::Ambiguous: return "ambiguous";
        case ErrorKind::Rounded: return "rounded";
        case ErrorKind::BadGrid: return "bad-grid";
        case ErrorKind::ImpossibleGrid: return "impossible-grid";
        case ErrorKind::NoHistory: return "no-history";
        case ErrorKind::WrongTurn: return "wrong-turn";
        case ErrorKind::BadRecord: return "bad-record";
        case ErrorKind::TooLong: return "too-long";
        case ErrorKind::BadCommand: return "bad-command";
    }
    return {};
}

}  // namespace fourinarow
