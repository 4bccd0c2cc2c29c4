#include "answers/grade_answers.hpp"

#include <fmt/format.h>

namespace fourinarow {
namespace {

template <typename Number>
JsonObject& add_marks(JsonObject& object, const Marks<Number>& marks) {
    return object.add("perfect", marks.perfect).add("good", marks.good);
}

void add_grade_count(JsonObject& object, const GradeCount& count) {
    add_marks(object.add("positions", count.positions), count.player);
    JsonObject alden = object.add_object("alden");
    add_marks(alden, count.alden).close();
    JsonObject chance = object.add_object("chance");
    add_marks(chance, count.chance).close();
}

}  // namespace

void add_grade(JsonObject& object, const Grade& grade) {
    add_grade_count(object, grade.all);
    object.add("forfeits", grade.forfeits);
    JsonObject stages = object.add_object("stages");
    for (std::size_t stage = 0; stage < stage_names.size(); ++stage) {
        JsonObject count = stages.add_object(stage_names[stage]);
        add_grade_count(count, grade.stages[stage]);
        count.close();
    }
    stages.close();
    object.add_array("mistakes", grade.worst, [](std::string& out, const GradedMove& mistake) {
        JsonObject(out)
            .add("moves", JsonWord{mistake.game.digits()})
            .add("played", mistake.played.value().number())
            .add("played_score", mistake.score_of(mistake.played.value()))
            .add("best", mistake.best.number())
            .add("best_score", mistake.score_of(mistake.best))
            .close();
    });
}

std::string graded_move_cells(const GradedMove& move, Numbering numbering) {
    const auto column_and_score = [&](std::optional<Column> column) {
        return column ? fmt::format(",{},{}", digit_of(*column, numbering), move.score_of(*column))
                      : ",,";
    };
    return fmt::format("{}{},{},{}", column_and_score(move.played), column_and_score(move.best),
                       move.is_good(move.played), move.is_perfect(move.played));
}

}  // namespace fourinarow
