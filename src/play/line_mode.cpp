#include "play/line_mode.hpp"

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/output.hpp"
#include "os/signals.hpp"
#include "play/json_response.hpp"
#include "play/response.hpp"
#include "play/status.hpp"
#include "play/verbs.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

class LineMode {
public:
    LineMode(Session& session, Input& input, bool json)
        : session_(session),
          input_(input),
          json_(json),
          typist_(is_terminal(input.descriptor()) ? Typist::Person : Typist::Script) {
        input_.before_waiting([this] { wait_for_request(); });
        session_.watch_searches([this] { return take_signal(true); });
    }
    LineMode(const LineMode&) = delete;
    LineMode& operator=(const LineMode&) = delete;
    ~LineMode() {
        input_.before_waiting({});
        session_.watch_searches({});
    }

    bool run(const Response& opening, LineReader& lines) {
        try {
            greet();
            finish(opening);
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
        const Style style = session_.style();
        const std::optional<Opponent> opponent = session_.setup().opponent;
        output_.write(fmt::format("Four in a Row: {}{}against {}{}\n{}\n",
                                  title_of(Side::You, opponent), draw_disc(Side::You, style),
                                  title_of(Side::Alden, opponent),
                                  draw_disc(Side::Alden, style, " ."), count_line(session_)));
        output_.write(fmt::format("First: {}. Type a column to drop a disc, or help.\n",
                                  side_word(session_.setup().first, opponent)));
    }

    void say_goodbye() {
        output_.write(json_ ? "" : farewell(session_));
        output_.flush();
        write_error_stream(json_ ? farewell(session_) : "");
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
        const std::optional<Line> line = lines.next();
        if (!line) {
            output_.write(typist_ == Typist::Person && !json_ ? "\n" : "");
            return false;
        }
        line_number_ = lines.number() - 1;
        return serve(*line, lines);
    }

    bool serve(const Line& line, LineReader& lines) {
        const std::vector<Result<Request>> requests =
            line.is_too_long ? std::vector<Result<Request>>{too_long_error()}
                             : read_requests(line.text, typist_, session_.style().numbering);
        for (const Result<Request>& request : requests) {
            if (const std::optional<Line> objection =
                    request ? objection_to(*request, lines) : std::nullopt) {
                const std::string word = keyword(objection->text);
                return word.empty() || word == "n" || word == "no" || serve(*objection, lines);
            }
            const Result<Response> response =
                request ? carry_out(*request, session_) : request.error();
            if (!finish(response, &request == &requests.back())) {
                break;
            }
            if (std::holds_alternative<response::Quit>(*response)) {
                return false;
            }
        }
        return true;
    }

    /// Asks a person before their game is cleared. Returns any answer but yes, which may be a
    /// command.
    std::optional<Line> objection_to(const Request& request, LineReader& lines) {
        const std::optional<std::string> question = question_before(request, session_);
        if (!question || typist_ == Typist::Script || json_) {
            return std::nullopt;
        }
        output_.write(*question + ' ');
        const Line answer = lines.next().value_or(Line{});
        if (keyword(answer.text).starts_with('y')) {
            return std::nullopt;
        }
        output_.write("The game goes on.\n");
        return answer;
    }

    /// Lets the opponent reply, and tells all. False if something was rejected.
    bool finish(Result<Response> response, bool is_last = true) {
        std::optional<response::Dropped> answer;
        if (session_.is_reply_due()) {
            if (const Result<Response> replied = reply(session_)) {
                answer = std::get<response::Dropped>(*replied);
            } else {
                response = replied;
            }
        }
        if (!response) {
            Error located = response.error();
            located.line = typist_ == Typist::Script ? line_number_ : 0;
            output_.tell(describe(located));
            response = located;
            rejected_ = true;
        }
        if (json_) {
            write_json_response(output_.buffer(), response, answer, is_last || !response, session_);
            output_.flush_if_full();
        } else if (response) {
            write_text(*response, answer);
        }
        session_.save();
        if (const std::string warnings = session_.store().take_warnings(); !warnings.empty()) {
            output_.tell(trim(warnings));
        }
        return static_cast<bool>(response);
    }

    /// Someone who listens cannot see where a disc landed.
    [[nodiscard]] Message spoken(const Response& response) const {
        Message message = message_of(response, session_, session_.style());
        if (const auto* dropped = std::get_if<response::Dropped>(&response)) {
            message.note =
                fmt::format(fmt::runtime(dropped->judged ? "Your disc landed in row {1}. {0}"
                                                         : "{0} It landed in row {1}."),
                            message.note, dropped->square.row + 1);
        }
        return message;
    }

    void write_text(const Response& response, const std::optional<response::Dropped>& answer) {
        const Style style = session_.style();
        Message message = spoken(response);
        if (answer) {
            message.note += ' ' + spoken(*answer).note;
        }
        if (message.shows_grid) {
            output_.write("\n");
            output_.write(session_.hints().scores ? scores_line(style) : "");
            output_.write(board_text(board_of(session_), style));
        }
        output_.write(wrapped(message.page) + wrapped(message.note));
        if (message.shows_grid) {
            output_.write(status_of(session_) + '\n' + what_next());
        }
    }

    [[nodiscard]] std::string scores_line(const Style& style) const {
        const ScoreLabels labels = score_labels(session_);
        PerColumn<std::string> painted;
        for (const Column column : all_columns) {
            const auto& [text, emphasis] = labels[column];
            painted[column] = text.empty() ? "-" : paint(text, emphasis, style);
        }
        return label_columns(painted) + '\n';
    }

    /// What the screen offers as buttons.
    std::string what_next() {
        if (session_.is_viewing()) {
            return "Type undo or redo to step, retry to try a move again, or stop.\n";
        }
        if (session_.study()) {
            return session_.puzzle() != nullptr ? "You can type retry, skip, answer or stop.\n"
                                                : "You can type retry, step or stop.\n";
        }
        const std::optional<Opponent> next = suggested_opponent(session_);
        const std::string suggestion =
            next ? fmt::format("Ready for more? Type opponent {}.\n", name_of(*next)) : "";
        return session_.game().is_over() ? suggestion + count_line(session_) + '\n' : "";
    }

    Session& session_;
    Input& input_;
    bool json_;
    Typist typist_;
    SignalQueue signals_{SIGINT, SIGTERM, SIGHUP};
    Output output_;
    std::uint64_t line_number_ = 0;
    bool rejected_ = false;
};

}  // namespace

bool play_in_lines(Session& session, const Response& opening, Input& input, LineReader& lines,
                   bool json) {
    return LineMode(session, input, json).run(opening, lines);
}

}  // namespace fourinarow
