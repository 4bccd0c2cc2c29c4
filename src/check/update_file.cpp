// Updates a file safely. The new text goes to a draft, which is read back before it replaces the
// file.
#include <array>

#include <fmt/format.h>

#include "check/update.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/input.hpp"
#include "records/decoder.hpp"
#include "util/phrases.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

/// Hands `take` the decoded text of the file, a piece at a time, and returns its encoding.
std::string_view decode_file(const std::string& path,
                             const std::function<void(std::string_view)>& take) {
    Input input(path);
    Decoder decoder(input);
    std::array<char, 1 << 14> chunk{};
    while (const std::size_t count = decoder.read(chunk)) {
        take({chunk.data(), count});
    }
    return decoder.encoding();
}

bool still_holds(const std::string& path, std::string_view text) {
    bool is_same = true;
    decode_file(path, [&](std::string_view piece) {
        is_same = is_same && text.starts_with(piece);
        text.remove_prefix(is_same ? piece.size() : 0);
    });
    return is_same && text.empty();
}

/// A hash of what each record is a case about: its line, and its game or the kind of its fault.
std::uint64_t subjects_in(ByteSource&& source, const RecordOptions& options,
                          const CaseDefaults& defaults) {
    LineReader lines(source);
    RecordReader reader(lines, options);
    std::uint64_t hash = 0;
    while (const Record* record = reader.next()) {
        const Result<AnnotatedGame> given = read_game(*record, defaults.game);
        hash = derive(hash + record->line,
                      std::hash<std::string_view>()(given ? given->game.digits()
                                                          : name_of(given.error().kind)));
    }
    return hash;
}

}  // namespace

std::string update_file(const std::string& path, RecordOptions options,
                        const CaseDefaults& defaults, Solver& solver) {
    options.allows_blanks = true;
    std::string text;
    text.reserve(size_of_file(path));
    const std::string_view encoding =
        decode_file(path, [&](std::string_view piece) { text += piece; });
    const auto refusal = [&](std::string_view cause) {
        return Failure(fmt::format("{} is not updated: {}", path, cause));
    };
    // New columns can give a row with a stray separator a meaning that it never had.
    for (const bool may_add_columns : {true, false}) {
        std::optional<Draft> draft;
        std::string pending;
        const auto flush = [&] {
            (draft ? *draft : draft.emplace(path)).write(convert(pending, utf8, encoding));
        };
        const UpdateCounts counts = update_text(
            text, options, defaults, solver, may_add_columns, [&](std::string_view piece) {
                constexpr std::size_t chunk = 1 << 16;
                for (; !piece.empty(); piece.remove_prefix(std::min(chunk, piece.size()))) {
                    pending += piece.substr(0, chunk);
                    if (pending.size() >= chunk) {
                        flush();
                    }
                }
            });
        std::string outcome =
            counted(counts.changed_cases, "case") + " changed" +
            (counts.lacks_context
                 ? "; it has no field for --opponent, --seed or --first, so go on passing them"
                 : "");
        if (counts.changed_cases == 0) {
            return outcome;
        }
        flush();
        if (encoding != utf8 && contains(text, "\uFFFD")) {
            throw refusal("its encoding is damaged; save it again as UTF-8");
        }
        if (subjects_in(Input(draft->path().native()), options, defaults) ==
            subjects_in(TextSource(text), options, defaults)) {
            if (!still_holds(path, text)) {
                throw refusal("it changed meanwhile; run this again");
            }
            draft->commit();
            return outcome;
        }
    }
    throw refusal("a malformed line would then be read as another position; mend it first");
}

}  // namespace fourinarow
