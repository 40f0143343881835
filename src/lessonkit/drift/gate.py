"""`lessonkit check` and `lessonkit accept`."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lessonkit.drift import records
from lessonkit.drift.by_hand import typed_results
from lessonkit.drift.in_pyodide import Replayed, replay_pages
from lessonkit.drift.rereading import doubts
from lessonkit.drift.shown import entries_of
from lessonkit.errors import CourseError, at
from lessonkit.project import Project
from lessonkit.run.pages import Failure, run_pages
from lessonkit.run.steps import Run
from lessonkit.runtime import catalogue
from lessonkit.source.parse import blank_page, sources


@dataclass
class Report:
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def check(
    project: Project,
    names: Sequence[str] = (),
    *,
    browser: bool = True,
    may_lack: Collection[str] | None = None,
) -> Report:
    """Rerun the pages, compare them, and build. `may_lack` names the packages that may have no wheel."""
    from lessonkit.site.trial import try_building  # MkDocs takes a while to import

    chosen = _chosen(project, names)
    runs = list(run_pages(project, chosen, fresh=True))
    report = compare_with_records(project, runs)
    for path in [] if names else _orphans(project):
        cause = "this record has no page: `lessonkit accept` removes it"
        report.problems.append(at(path.relative_to(project.root).as_posix(), 1, cause))

    trial = try_building(project, runs)
    others = tuple(f"{blank_page(project, p).path}:" for p in sources(project) if p not in chosen)
    report.problems += [fault for fault in trial.faults if not fault.startswith(others)]
    if browser and trial.runtime:
        published = [r for r in runs if isinstance(r, Run) and r.page.uri in trial.published]
        left_out = [run.page.path for run in runs if run.page.uri not in trial.published]
        report.notes += [f"{path}: not built, so not run in Pyodide" for path in left_out]
        spared = None if may_lack is None else catalogue.serving_only(project, may_lack)
        _add_replay(report, replay_pages(project, trial.runtime, published), spared)
    report.problems = list(dict.fromkeys(report.problems))
    return report


def compare_with_records(project: Project, runs: Iterable[Run | Failure]) -> Report:
    report, pages, results, outdated = Report(), 0, 0, 0
    for run in runs:
        if isinstance(run, Failure):
            report.problems.append(run.message)
            continue
        page, path = run.page, records.path_of(project, run.page.name)
        report.problems += typed_results(page)
        if not path.exists():
            if _needs_record(run):
                cause = f"no record: read the page, then run `lessonkit accept {page.name}`"
                report.problems.append(at(page.path, 1, cause))
            continue
        try:
            record = records.read(path)
        except CourseError as error:
            report.problems.append(str(error))
            continue
        pages, results = pages + 1, results + len(record.entries)
        outdated += record.format < records.FORMAT
        drifts = record.drifts(run)
        report.problems += [at(page.path, drift.line, drift.message) for drift in drifts]
        for line, sentence, typed in doubts(page, drifts):
            cause = (
                f"« {typed} » is typed here, and a result that was {typed} has moved: {sentence}"
            )
            report.problems += [at(page.path, line, cause)] * bool(typed)
    report.notes.append(f"Compared {results} results on {pages} pages.")
    if outdated:
        report.notes.append(
            f"{outdated} of these records hold only part of what is shown, being in an older "
            "format: `lessonkit accept` upgrades them."
        )
    return report


def _add_replay(report: Report, found: Replayed, spared: set[str] | None) -> None:
    report.problems += found.problems
    report.notes += found.late
    for place, wheels in found.skipped.items():
        message = at(*place, f"not run in Pyodide, for want of {', '.join(wheels)}")
        allowed = spared is None or spared.issuperset(wheels)
        (report.notes if allowed else report.problems).append(message)
    hint = f" {len(found.skipped)} need `lessonkit wheels`." if found.skipped else ""
    report.notes.append(f"Ran {len(found.ran)} cells and exercises in Pyodide.{hint}")


def accept(project: Project, names: Sequence[str] = ()) -> Report:
    """Record what the pages show now. A record that has not drifted is left as it is."""
    report, to_reread = Report(), []
    for run in run_pages(project, _chosen(project, names), fresh=True):
        if isinstance(run, Failure):
            report.problems.append(run.message)
            continue
        page, path = run.page, records.path_of(project, run.page.name)
        try:
            record = records.read(path)
        except records.NewerFormatError as error:
            report.problems.append(str(error))
            continue
        except (FileNotFoundError, CourseError):
            is_due = path.exists() or _needs_record(run)
            notes = [f"{page.path}: recorded {len(entries_of(run))} results"] * is_due
        else:
            drifts = record.drifts(run)
            notes = [at(page.path, drift.line, drift.message) for drift in drifts]
            to_reread += [at(page.path, each.line, each.sentence) for each in doubts(page, drifts)]
            if record.format < records.FORMAT:
                notes.append(f"{page.path}: upgraded its record to format {records.FORMAT}")
        if notes:
            records.write(path, entries_of(run))
            report.notes += notes
    for path in [] if names else _orphans(project):
        path.unlink()
        report.notes.append(f"Removed {path.relative_to(project.root).as_posix()}")
    if to_reread:
        report.notes += ["", "Reread these sentences, which quote what has moved:", *to_reread]
    report.notes = report.notes or ["The records were up to date."] * (not report.problems)
    return report


def _needs_record(run: Run) -> bool:
    return run.page.is_lesson or bool(entries_of(run))


def _pages(project: Project) -> dict[str, Path]:
    return {blank_page(project, path).name: path for path in sources(project)}


def _chosen(project: Project, names: Sequence[str]) -> list[Path]:
    pages = _pages(project)
    by_path = {path: path for path in pages.values()}
    chosen = []
    for name in names:
        path = pages.get(name) or by_path.get(Path(name).resolve())
        if path is None:
            raise CourseError(f"No page is named {name}. There are: {', '.join(pages)}.")
        chosen.append(path)
    return chosen or list(pages.values())


def _orphans(project: Project) -> list[Path]:
    names = records.recorded_names(project) - set(_pages(project))
    return [records.path_of(project, name) for name in sorted(names)]
