// JSON, written straight into the output: a document per answer is too slow for batches.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "present/escape.hpp"

namespace fourinarow {

/// One of our own words, or a move string: text that needs no escaping.
struct JsonWord {
    std::string_view text;
};

inline void append_json(std::string& out, JsonWord word) {
    out += '"';
    out += word.text;
    out += '"';
}

inline void append_json(std::string& out, std::string_view text) {
    append_json_string(out, text);
}

template <std::integral Number>
void append_json(std::string& out, Number number) {
    if constexpr (std::same_as<Number, bool>) {
        out += number ? "true" : "false";
    } else {
        const fmt::format_int digits(number);
        out.append(digits.data(), digits.size());
    }
}

inline void append_json(std::string& out, double number) {
    out += fmt::format("{:.4f}", number);
}

template <typename T>
void append_json(std::string& out, const std::optional<T>& value) {
    if (value) {
        append_json(out, *value);
    } else {
        out += "null";
    }
}

/// Appends an object to a string, member by member, until `close`. Keys are our own words.
class JsonObject {
public:
    explicit JsonObject(std::string& out) : out_(out) { out_ += '{'; }

    template <typename T>
    JsonObject& add(std::string_view key, const T& value) {
        append_json(begin_member(key), value);
        return *this;
    }

    /// `write(out, item)` appends each item's JSON.
    template <typename Items, typename Write>
    JsonObject& add_array(std::string_view key, const Items& items, Write write) {
        begin_member(key) += '[';
        for (const auto& item : items) {
            out_ += out_.back() == '[' ? "" : ",";
            write(out_, item);
        }
        out_ += ']';
        return *this;
    }

    template <typename Items>
    JsonObject& add_array(std::string_view key, const Items& items) {
        return add_array(key, items,
                         [](std::string& out, const auto& item) { append_json(out, item); });
    }

    /// Close the inner object before adding to this one again.
    JsonObject add_object(std::string_view key) { return JsonObject(begin_member(key)); }

    void close() { out_ += '}'; }

    void close_line() {
        close();
        out_ += '\n';
    }

private:
    std::string& begin_member(std::string_view key) {
        if (out_.back() != '{') {
            out_ += ',';
        }
        append_json(out_, JsonWord{key});
        out_ += ':';
        return out_;
    }

    std::string& out_;
};

}  // namespace fourinarow
