#include "play/line_mode.hpp"

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/output.hpp"
#include "os/signals.hpp"
#include "render/json_answers.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

/// A request with the reply that it drew.
struct Exchange {
    std::optional<Verb> verb;  ///< Nothing for the start, or a line that could not be read.
    Response response;
    std::optional<Column> reply;
    std::optional<Error> error;
};

class LineMode {
public:
    LineMode(Host& host, Input& input, bool json)
        : host_(host),
          input_(input),
          json_(json),
          typist_(is_terminal(input.descriptor()) ? Typist::Person : Typist::Script) {
        input_.before_waiting([this] { wait_for_request(); });
        host_.watch_searches([this] { return take_signal(true); });
    }
    LineMode(const LineMode&) = delete;
    LineMode& operator=(const LineMode&) = delete;
    ~LineMode() {
        input_.before_waiting({});
        host_.watch_searches({});
    }

    bool run(const Response& opening, LineReader& lines) {
        try {
            greet();
            finish({std::nullopt, opening, {}, {}});
            while (read_and_serve(lines)) {
                take_signal(false);
            }
        } catch (const Interrupted&) {
            say_goodbye();
            throw;
        }
        say_goodbye();
        return rejected_ && typist_ == Typist::Script;
    }

private:
    void greet() {
        if (json_) {
            return;
        }
        const Session& session = host_.session();
        const Style style = host_.style();
        const std::optional<Opponent> opponent = session.setup().opponent;
        output_.write(fmt::format("Four in a Row: {}{}against {}{}\n{}\n",
                                  title_of(Side::You, opponent), draw_disc(Side::You, style),
                                  title_of(Side::Alden, opponent),
                                  draw_disc(Side::Alden, style, " ."), host_.count_line()));
        output_.write(fmt::format("First: {}. Type a column to drop a disc, or help.\n",
                                  name_of(session.setup().first)));
    }

    void say_goodbye() {
        output_.write(json_ ? "" : host_.farewell());
        output_.flush();
        write_error_stream(json_ ? host_.farewell() : "");
    }

    /// Ctrl-C during a search stops only that, by returning false. Other signals end the game.
    bool take_signal(bool searching) {
        const std::optional<int> signal = signals_.take();
        if (signal && !(searching && signal == SIGINT)) {
            throw Interrupted(*signal);
        }
        return !signal;
    }

    void wait_for_request() {
        output_.flush();
        wait_for_input({input_.descriptor(), signals_.descriptor()});
        take_signal(false);
    }

    /// False when it is time to leave.
    bool read_and_serve(LineReader& lines) {
        if (typist_ == Typist::Person && !json_) {
            output_.write("> ");
        }
        std::optional<Line> line = lines.next();
        if (!line) {
            output_.write(typist_ == Typist::Person && !json_ ? "\n" : "");
            return false;
        }
        lines.skip_rest(*line);
        line_number_ = line->number;
        const std::vector<Result<Request>> requests =
            is_too_long(*line) ? std::vector<Result<Request>>{too_long_error()}
                               : read_requests(line->text, typist_, host_.style().numbering);
        for (const Result<Request>& request : requests) {
            if ((request && !is_confirmed(*request, lines)) || !serve(request)) {
                break;
            }
            if (request->verb == Verb::Quit) {
                return false;
            }
        }
        return true;
    }

    bool is_confirmed(const Request& request, LineReader& lines) {
        const std::optional<std::string> question = host_.question_before(request);
        if (!question || typist_ == Typist::Script || json_) {
            return true;
        }
        output_.write(*question + ' ');
        const bool yes = keyword(lines.next().value_or(Line{}).text).starts_with('y');
        output_.write(yes ? "" : "The game goes on.\n");
        return yes;
    }

    bool serve(const Result<Request>& request) {
        const Result<Response> response = request ? host_.carry_out(*request) : request.error();
        if (!response) {
            return finish({std::nullopt, {}, {}, response.error()});
        }
        return finish({request->verb, *response, {}, {}});
    }

    /// Lets the opponent reply, and tells all. False if something was rejected.
    bool finish(Exchange exchange) {
        if (host_.session().is_reply_due()) {
            if (const Result<Response> reply = host_.reply()) {
                std::string& note = exchange.response.note;
                note += (note.empty() ? "" : " ") + reply->note;
                exchange.reply = host_.session().game().last_square().value().column;
            } else {
                exchange = {std::nullopt, {}, {}, reply.error()};
            }
        }
        if (exchange.error) {
            exchange.error->line = typist_ == Typist::Script ? line_number_ : 0;
            output_.tell(describe(*exchange.error));
            rejected_ = true;
        }
        json_ ? write_json(exchange) : write_text(exchange.response);
        if (const std::optional<std::string> warning = host_.take_warning()) {
            output_.tell(*warning);
        }
        return !exchange.error;
    }

    void write_text(const Response& response) {
        if (response.shows_grid) {
            output_.write("\n");
            if (response.hint) {
                output_.write(label_columns(response.hint->labels, BoardSize::Compact) + '\n');
            }
            output_.write(board_text(host_.board(), host_.style()));
        }
        output_.write(wrapped(response.page) + wrapped(response.note));
        if (response.shows_grid) {
            output_.write(host_.status() + '\n');
            output_.write(host_.session().game().is_over() ? host_.count_line() + '\n' : "");
        }
    }

    void write_json(const Exchange& exchange) {
        const Session& session = host_.session();
        const Response& response = exchange.response;
        JsonObject object = begin_answer(output_.buffer(), session.game(), session.setup().first);
        add_result(object, session.game(), session.setup().first);
        if (exchange.reply) {
            object.add("reply", exchange.reply->number());
        }
        if (exchange.error) {
            add_error(object, *exchange.error);
        }
        if (session.seed()) {
            object.add("seed", *session.seed());
        }
        if (session.is_practice()) {
            object.add("practice", true);
        }
        if (exchange.verb == Verb::Count) {
            JsonObject count = object.add_object("count");
            add_count(count, host_.count());
            count.close();
        }
        if (response.hint) {
            object.add_array("scores", response.hint->scores);
        }
        if (response.hint || !response.page.empty()) {
            object.add("text", without_colour_codes(response.page + response.note));
        }
        object.close_line();
        output_.flush_if_full();
    }

    Host& host_;
    Input& input_;
    bool json_;
    Typist typist_;
    SignalQueue signals_{SIGINT, SIGTERM, SIGHUP};
    Output output_;
    std::uint64_t line_number_ = 0;
    bool rejected_ = false;
};

}  // namespace

bool play_in_lines(Host& host, const Response& opening, Input& input, LineReader& lines,
                   bool json) {
    return LineMode(host, input, json).run(opening, lines);
}

}  // namespace fourinarow
