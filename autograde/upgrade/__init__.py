"""Converting a class folder that an earlier release wrote. No other code knows the old formats.

No score or mark changes. class.json notes each finished step, so a conversion that is cut short goes on from there.
"""

import stat

from autograde.classroom.class_folder import FORMAT, Classroom
from autograde.upgrade import imports, submissions


def upgrade(classroom: Classroom) -> None:
    manifest = classroom.manifest()
    if "backup" not in manifest:
        manifest["backup"] = submissions.back_up(classroom).relative_to(classroom.root).as_posix()
        classroom.save_manifest(manifest)
    backup = classroom.root / manifest["backup"]
    if not manifest.get("has_new_records"):
        submissions.convert(classroom, backup)
        classroom.save_manifest(manifest | {"has_new_records": True})
    for lesson in classroom.lessons:
        imports.migrate_lesson(classroom, lesson)
    if classroom.root.stat().st_mode & stat.S_IRWXO:
        classroom.root.chmod(stat.S_IMODE(classroom.root.stat().st_mode) & ~stat.S_IRWXO)
        print(f"Other users of this machine could read {classroom.root}. Now only its owner and its group can.")
    manifest = {key: value for key, value in manifest.items() if key not in ("backup", "has_new_records")}
    if "one_bug_one_penalty" not in manifest and "released" not in manifest:  # The first release kept no such list.
        manifest["earlier_lessons_are_out"] = True
    classroom.save_manifest(manifest | {"format": FORMAT})
    print(f"The class was converted to the present format. Its old records and gradebook are in {backup}.")
