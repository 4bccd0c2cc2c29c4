#include "answers/solution_answers.hpp"

#include <algorithm>

#include "answers/coaching_answers.hpp"
#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "words/wording.hpp"

namespace fourinarow {

std::string solution_line(const Solution& solution) {
    const bool weak = solution.is_weak;
    const auto word = [&](std::optional<int> score) {
        return score ? score_word(score, weak) : "-";
    };
    if (!solution.scores) {
        return word(solution.score) + '\n';
    }
    std::string line;
    for (const std::optional<int> score : *solution.scores) {
        line += (line.empty() ? "" : " ") + word(score);
    }
    return line + '\n';
}

std::string solution_row(const Solution& solution, const AnnotatedGame& given,
                         Numbering numbering) {
    const bool weak = solution.is_weak;
    CsvRow row(given, numbering);
    row.add(score_word(
        solution.scores ? *std::ranges::max_element(*solution.scores) : solution.score, weak));
    if (solution.scores) {
        for (const std::optional<int> score : *solution.scores) {
            row.add(score_word(score, weak));
        }
    }
    std::string line;
    row.write_to(line);
    return line;
}

std::string solution_json(const Solution& solution, const AnnotatedGame& given) {
    std::string line;
    JsonObject object = begin_answer(line, given);
    if (solution.score && solution.is_weak) {
        object.add("score", verdict_word(*solution.score));
    } else if (solution.score) {
        object.add("score", *solution.score);
    }
    if (solution.scores) {
        object.add_array("scores", *solution.scores,
                         solution.is_weak ? append_verdict : append_score);
    }
    if (solution.explanation) {
        object.add_array("best_line", solution.explanation->best_line, append_column);
        add_plan(object, solution.explanation->prospect, {.first = opener_of(given)});
    }
    object.close_line();
    return line;
}

std::string score_word(std::optional<int> score, bool weak) {
    if (!score) {
        return "";
    }
    return weak ? std::string(verdict_word(*score)) : std::to_string(*score);
}

void append_score(std::string& out, std::optional<int> score) {
    append_json(out, score);
}

void append_verdict(std::string& out, std::optional<int> score) {
    append_json(out, score ? std::optional(JsonWord{verdict_word(*score)}) : std::nullopt);
}

}  // namespace fourinarow
