#include "tui/key_decoder.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

/// Keys as themselves, and other events as a letter in brackets.
std::string decoded(std::string_view bytes, std::size_t step, Milliseconds gap = {}) {
    KeyDecoder decoder;
    Instant now;
    std::string all;
    for (std::size_t at = 0; at < bytes.size(); at += step, now += gap) {
        std::vector<Event> events = decoder.feed("", now);
        for (const Event& event : decoder.feed(bytes.substr(at, step), now)) {
            events.push_back(event);
        }
        for (const Event& event : events) {
            const char letter =
                std::string_view("KPCHWIO").at(static_cast<std::size_t>(event.kind));
            all += letter == 'K' ? std::string(1, event.key)
                                 : std::string{'<', letter} + event.text + '>';
        }
    }
    return all;
}

TEST_CASE("sequences mean the same however they are split") {
    const auto [bytes, expected] = GENERATE(table<std::string, std::string>(
        {{"4\r\n\x7f", "4\r\b"},
         {"\x1b[C\x1bOD\x1b[1;5C", "\x06\x02\x06"},
         {"\x1b[<0;12;7M\x1b[<0;12;7m\x1b[<2;1;1M", "<C>"},
         {"\x1b[M 45\x1b[M#45", "<C>"},
         {"\x1b[O\x1b[I", "<O><I>"},
         {"\x1b[200~44\x03\x1b[C\x1b[201~5", "<P44\x03\x1b[C>5"},
         {"\x1b[15~\x1b[?62;4c\x1b]11;rgb:11/22/33\a\x1bP1$r4\x1b\\\x1b[[A\x1b"
          "47",
          "7"}}));
    for (std::size_t step = 1; step <= bytes.size(); ++step) {
        CHECK(decoded(bytes, step) == expected);
    }
}

TEST_CASE("a slow sequence leaks no digits, and a lone escape is a key") {
    CHECK(decoded("\x1b[15;2~", 1, Milliseconds(200)) == "\x1b");
    CHECK(decoded("\x1b"
                  "4",
                  1, Milliseconds(300)) ==
          "\x1b"
          "4");
    CHECK(decoded("\x1b[4", 2, Milliseconds(5000)) == "4");
}

TEST_CASE("an Alt key that looks like the start of a sequence cannot hold the keyboard") {
    const std::string alt_key = GENERATE("\x1b]", "\x1bP", "\x1b[");
    // The pairs of digits come 0.4 s apart, so the fourth is the first after 1.5 s.
    CHECK(decoded(alt_key + "1122334455", 2, Milliseconds(400)) == "4455");
    CHECK(decoded(alt_key + "11\x1b[C4", 8) == std::string{keys::right, '4'});
    CHECK(decoded(alt_key + "1\x1b"
                            "4",
                  4, Milliseconds(100)) == std::string{keys::escape, '4'});
}

TEST_CASE("a slow paste is one paste, however long it takes") {
    CHECK(decoded("\x1b[200~111111222222333333\x1b[201~", 6, Milliseconds(1000)) ==
          "<P111111222222333333>");
}

TEST_CASE("what is typed a moment after Escape is text, even if it could start a control string") {
    const std::string text =
        GENERATE("Puzzle", "Opponent", "X", "]4", "_4", "^4", "(4", "#4", "%4");
    CHECK(decoded(keys::escape + text, 1, Milliseconds(100)) == keys::escape + text);
}

TEST_CASE("a character beyond ASCII is one key, however many bytes it takes") {
    CHECK(decoded("é4€", GENERATE(1U, 6U)) == std::string{keys::not_ascii, '4', keys::not_ascii});
}

TEST_CASE("of a huge paste only the start is kept, and the keys after it are keys") {
    const std::string all = decoded("\x1b[200~" + std::string(300'000, '1') + "\x1b[201~4", 4096);
    CHECK(all == "<P" + std::string(longest_paste + 1, '1') + ">4");
}

TEST_CASE("a flood of keys is a paste") {
    CHECK(decoded(std::string(5000, '4'), 4096).find('4') == std::string::npos);
}

}  // namespace
}  // namespace fourinarow::test
