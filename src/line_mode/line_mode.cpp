#include "line_mode/line_mode.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "line_mode/json_response.hpp"
#include "line_mode/line_text.hpp"
#include "notation/error_text.hpp"
#include "notation/position.hpp"
#include "os/failure.hpp"
#include "os/output.hpp"
#include "os/signals.hpp"
#include "play/commands/typing.hpp"
#include "play/commands/verbs.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

class LineMode {
public:
    LineMode(Session& session, Input& input, LineReader& lines, LineModeOptions options)
        : session_(session),
          input_(input),
          lines_(lines),
          options_(options),
          typist_(is_terminal(input.descriptor()) ? Typist::Person : Typist::Script) {
        input_.before_waiting([this] { wait_for_request(); });
        session_.watch_searches([this] { return may_search_go_on(); });
    }
    LineMode(const LineMode&) = delete;
    LineMode& operator=(const LineMode&) = delete;
    ~LineMode() {
        input_.before_waiting({});
        session_.watch_searches({});
    }

    LineModeEnd run(const Response& opening) {
        try {
            if (!options_.json) {
                output_.write(greeting_text(session_.own_game().view()));
            }
            finish(opening, true);
            while (!is_leaving_) {
                read_and_serve();
                end_if_signalled();
            }
        } catch (const Interrupted&) {
            say_goodbye();
            throw;
        }
        if (end_.for_screen) {
            output_.flush();
        } else {
            say_goodbye();
        }
        return end_;
    }

private:
    void say_goodbye() {
        if (options_.json) {
            output_.flush();
            write_error_stream(session_.farewell());
        } else {
            output_.write(session_.farewell());
            output_.flush();
        }
    }

    void end_if_signalled() {
        if (const std::optional<int> signal = signals_.take()) {
            throw Interrupted(*signal);
        }
    }

    /// Ctrl-C during a search stops only the search. Other signals end the game.
    bool may_search_go_on() {
        const std::optional<int> signal = signals_.take();
        if (signal && signal != SIGINT) {
            throw Interrupted(*signal);
        }
        return !signal;
    }

    void wait_for_request() {
        output_.flush();
        wait_for_input({input_.descriptor(), signals_.descriptor()});
        end_if_signalled();
    }

    void read_and_serve() {
        const bool prompts = typist_ == Typist::Person && !options_.json;
        if (prompts) {
            output_.write(question_ ? question_->text + ' ' : "> ");
        }
        const std::optional<Line> line = lines_.next();
        if (!line) {
            output_.write(prompts ? "\n" : "");
            is_leaving_ = true;
            return;
        }
        line_number_ = lines_.number() - 1;
        const std::vector<Result<Request>> requests = requests_in(*line);
        if (requests.empty() && options_.json) {
            // A front end waits for an answer to every line, even one that asks for nothing.
            finish({Note()}, true);
        }
        for (const Result<Request>& request : requests) {
            const bool is_last = &request == &requests.back();
            if (!finish(request ? respond(session_, *request) : request.error(), is_last)) {
                break;
            }
        }
    }

    /// What a person picks by answering a numbered list with a number. Scripts may rely on a digit
    /// always being a drop, so they pick nothing.
    std::optional<Result<Request>> pick_from_list(std::string_view answer) {
        const std::optional<Choices> list = std::exchange(list_, std::nullopt);
        const bool is_numbered = list && list->items.front().name == "1";
        if (!is_numbered || typist_ != Typist::Person || options_.json ||
            !parse_integer<unsigned>(answer)) {
            return std::nullopt;
        }
        const auto item = std::ranges::find(list->items, answer, &Choices::Item::name);
        if (item == list->items.end()) {
            return bad_command(fmt::format("the list goes from 1 to {}", list->items.size()));
        }
        return item->request;
    }

    /// After a question, anything but yes is a no. If it is not the word no, it is a command too.
    std::vector<Result<Request>> requests_in(const Line& line) {
        if (const std::optional<Result<Request>> picked = pick_from_list(trim(line.text))) {
            return {*picked};
        }
        std::vector<Result<Request>> requests;
        if (const std::optional<Question> question = std::exchange(question_, std::nullopt)) {
            const std::string answer = keyword(line.text);
            if (answer.starts_with('y')) {
                return {question->request};
            }
            requests.emplace_back(Request{Verb::KeepPlaying});
            if (answer == "n" || answer == "no") {
                return requests;
            }
        }
        if (line.is_too_long) {
            requests.emplace_back(too_long_error());
            return requests;
        }
        for (Result<Request>& request : read_requests(line.text, typist_, session_.view())) {
            requests.push_back(std::move(request));
        }
        return requests;
    }

    /// Lets the opponent reply, and then tells of both. False if something was rejected.
    bool finish(Result<Response> response, bool is_last) {
        std::optional<Dropped> reply;
        if (session_.is_reply_due()) {
            const Result<Dropped> replied = session_.reply();
            if (replied) {
                reply = *replied;
            } else {
                response = replied.error();
            }
        }
        if (response) {
            take_in(*response);
        } else {
            response = reject(response.error());
        }
        if (options_.json) {
            write_json_response(output_.buffer(), response, reply, session_.view(),
                                is_last || !response);
            output_.flush_if_full();
        } else if (response && !end_.for_screen) {
            output_.write(response_text(*response, reply, session_.view()));
        }
        session_.save();
        if (const std::string warnings = session_.warnings().take(); !warnings.empty()) {
            output_.tell(trim(warnings));
        }
        return static_cast<bool>(response);
    }

    void take_in(const Response& response) {
        if (const auto* question = std::get_if<Question>(&response)) {
            question_ = *question;
        } else if (const auto* choices = std::get_if<Choices>(&response)) {
            list_ = *choices;
        }
        if (options_.gives_way_to_screen && session_.appearance() != Appearance::Words) {
            end_.for_screen = response;
        }
        is_leaving_ = std::holds_alternative<Quit>(response) || end_.for_screen.has_value();
    }

    /// Tells of `error` on standard error, and returns it with its place.
    Error reject(Error error) {
        if (typist_ == Typist::Script) {
            error.line = line_number_;
            end_.has_rejected_script = true;
        }
        output_.tell(describe(error));
        return error;
    }

    Session& session_;
    Input& input_;
    LineReader& lines_;
    LineModeOptions options_;
    Typist typist_;
    SignalQueue signals_{SIGINT, SIGTERM, SIGHUP};
    Output output_;
    std::uint64_t line_number_ = 0;
    std::optional<Question> question_;
    std::optional<Choices> list_;  ///< The list that was printed last, until the next line is read.
    bool is_leaving_ = false;
    LineModeEnd end_;
};

}  // namespace

LineModeEnd play_in_lines(Session& session, const Response& opening, Input& input,
                          LineReader& lines, LineModeOptions options) {
    return LineMode(session, input, lines, options).run(opening);
}

}  // namespace fourinarow
