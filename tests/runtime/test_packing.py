"""What is packed, what a change repacks, and which wheels are accepted."""

import hashlib
import re
import shutil

import pytest

from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import catalogue, own_code, replay, served, settings, wheels

pytestmark = pytest.mark.slow


@pytest.fixture
def light(course):
    """A copy of the course that has never run `lessonkit wheels`."""
    (course.root / ".cache/wheels").unlink(missing_ok=True)
    return Project(course.root)


def built(project, *code):
    return served.build(project, own_code.published(project, code))


def changed(before, after):
    return {re.search(r"([\w-]+)\.\w+\.bin", name)[1] for name in after.files.keys() - before.files}


def test_the_light_tier_weighs_under_8_megabytes(project):
    runtime = built(project)
    manifest = runtime.manifest
    hot = [manifest["packages"][name]["hot"] for name in manifest["base"]]
    assets = [manifest["worker"], manifest["wasm"], *hot]
    sizes = [runtime.files[f"assets/python/{asset['file']}"].stat().st_size for asset in assets]
    assert sizes == [asset["bytes"] for asset in assets]
    assert sum(sizes) < 8e6


def test_a_lesson_changes_no_file_and_the_library_only_the_course_archive(course, light):
    first = built(light)
    course.lesson("essai", "1 + 1")
    assert built(light) == first
    for name in ("src/logitlab/extra.py", "data/extra.csv", "lessons/outils.py"):
        before = built(light, "import outils")
        course.write(name, "x = 1\n")
        assert changed(before, built(light, "import outils")) - {"course-rest", "data"} == {
            "course"
        }


def test_packing_again_gives_the_same_archives(course, light):
    course.replace("browser/warmup/beautifulsoup4.py", "from bs4", f"# {course.root}\nfrom bs4")
    again = built(light)
    course.replace("browser/warmup/beautifulsoup4.py", f"# {course.root}\n", "")
    first = built(light)
    assert again.files != first.files  # other folders of the cache
    assert again.manifest == first.manifest


def test_without_its_wheel_a_cell_is_missing_and_so_are_those_below(course, light):
    course.write("lessons/outils.py", "import scipy\n")
    cells = [("a", "print(1)"), ("b", "from outils import *"), ("c", "print(2)")]
    steps = [replay.running(*cell) for cell in cells]
    [[above, *others]] = replay.replay(light, built(light, "import outils"), [steps])
    assert above["answer"][0]["text"] == "1\n"
    assert others == [{"missing": ["scipy"], "late": []}] * 2


def test_a_wheel_with_a_wrong_hash_is_refused_and_not_kept(light, tmp_path):
    entry = wheels.wanted(light)["six"]
    (tmp_path / entry["file_name"]).write_bytes(b"not six")
    with pytest.raises(CourseError, match=f"refused.*{hashlib.sha256(b'not six').hexdigest()}"):
        wheels.fetch(light, tmp_path)
    assert wheels.stored(light, entry) is None


def test_wheels_are_taken_from_a_folder_and_the_missing_ones_listed(
    project, light, tmp_path, caplog
):
    entry = wheels.wanted(project)["six"]
    if wheels.stored(project, entry) is None:
        pytest.skip("the full tier's wheels are absent: run `lessonkit wheels`")
    shutil.copy(wheels.original(project, entry, None), tmp_path)
    with caplog.at_level("INFO", logger="mkdocs.lessonkit"):
        wheels.fetch(light, tmp_path)
    assert wheels.stored(light, entry).name.startswith("six-")
    assert re.search("CDN: .*pandas.*statsmodels", caplog.text)

    for wheel in light.cache.glob("wheels/six-*/*.whl"):
        wheel.write_bytes(b"")
    with pytest.raises(CourseError, match="is damaged: run `lessonkit wheels`"):
        wheels.stored(light, entry)
    wheels.fetch(light, tmp_path)
    assert wheels.stored(light, entry).stat().st_size


def test_excusing_a_package_excuses_only_what_nothing_else_needs(project):
    assert catalogue.serving_only(project, ["statsmodels"]) == {"statsmodels", "patsy"}
    assert catalogue.serving_only(project, []) == set()


def test_the_browser_pins_the_versions_that_the_build_uses(project):
    def pins(folder):
        return set(re.findall(r"(?m)^[\w-]+==\S+", (folder / "requirements.txt").read_text()))

    assert set() < pins(settings.folder(project)) <= pins(project.root)
