"""Lessons through nbgrader's own autograder."""

import classes
import support
from autograde.classroom import class_folder


@support.sampled_lessons(1, 13)
def test_solved_earns_every_point_and_untouched_none(lesson, tmp_path):
    support.need(*lesson.needs)
    classes.init(tmp_path / "class", [lesson])
    room = class_folder.Classroom.open(tmp_path / "class")
    release = room.notebook("release", lesson.name)
    assert release.read_bytes() == (support.ROOT / "course" / release.name).read_bytes()
    support.save(support.solved(lesson), room.notebook("submitted", lesson.name, "solved"))
    support.save(support.untouched(lesson), room.notebook("submitted", lesson.name, "untouched"))

    classes.stock_autograde(room, lesson.name)

    with room.gradebook() as gradebook:
        solved, untouched = (gradebook.find_submission(lesson.name, student) for student in ("solved", "untouched"))
        assert solved.code_score == solved.max_code_score == sum(each.points for each in lesson.exercises.values())
        assert solved.needs_manual_grade
        assert untouched.score == 0
