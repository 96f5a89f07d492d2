"""Decide whether a lesson's runs bear out all that its page will say."""

import platform
from collections.abc import Iterable

from byhand.model import results
from byhand.model.jobs import VARIED, Outcome, Run
from byhand.model.lesson import Compiled, Lesson, normal
from byhand.model.plan import Data, Variant
from byhand.model.problem import Failure, Fault, Problem
from byhand.model.report import Checks
from byhand.model.results import disagreement
from byhand.model.solution import Answer
from byhand.run.planning import library_cases
from byhand.verify.decimals import stray_decimals
from byhand.verify.equations import wrong_arithmetic
from byhand.verify.practice import add_slips

FEWEST_VARIED = VARIED // 2 + 1
_NAMES = {"sklearn": "scikit-learn", "scipy": "SciPy", "numpy": "NumPy"}
_ONLY_DRAW = ("matplotlib", "seaborn")


def _to_paste(data: Data) -> str:
    return "".join(f"\n{name} = {text}" for name, text in data.items())


class Verdict:
    """The problems of one lesson, and the record of what was checked."""

    def __init__(self, lesson: Lesson, compiled: Compiled, outcomes: dict[str, Outcome]) -> None:
        self.lesson, self.compiled, self.outcomes = lesson, compiled, outcomes
        self.naive, self.library = outcomes["naive"], outcomes["library"]
        self.problems: list[Problem] = list(compiled.problems)
        self.checks = Checks(python=platform.python_version())
        self.comparisons: dict[int, tuple[Answer, Answer]] = {}
        view = self.naive.view
        self._prose(wrong_arithmetic(compiled.typed, view.numbers if view else {}))
        naive_ran, library_ran = (
            self._ran("naive.py", self.naive),
            self._ran("library.py", self.library),
        )
        if naive_ran and self._repeats():
            self._page()
        if naive_ran and library_ran and self._agree():
            self._varied()
            self._practices()
            self._variants()
        self._ageing()

    def fail(self, file: str, line: int, message: str, fix: str) -> bool:
        self.problems.append(self.lesson.folder.problem(file, line, message, fix))
        return False

    def _prose(self, faults: Iterable[Fault]) -> None:
        for fault in dict.fromkeys(faults):
            self.fail("lesson.md", fault.line, fault.message, fault.fix)

    def _result_line(self, script: str) -> int:
        lines = self.lesson.sources[script].rstrip().split("\n")
        return max((n for n, line in enumerate(lines, 1) if "RESULT" in line), default=len(lines))

    def _crashed(self, script: str, failure: Failure) -> bool:
        lines = self.lesson.sources[script].split("\n")
        code = (
            f"\n{failure.line} | {lines[failure.line - 1].strip()}"
            if 0 < failure.line <= len(lines)
            else ""
        )
        if failure.kind == "EOFError":
            fix = "A lesson cannot ask for input(). Put the data in the script."
        elif failure.message in ("No module named 'naive'", "No module named 'library'"):
            fix = "Neither script can import the other. Write the data in both."
        elif failure.kind == "ModuleNotFoundError":
            fix = (
                "Install it or mend its name."
                if script == "library.py"
                else "Use plain Python here."
            )
        else:
            fix = (
                "Mend the script." if failure.kind else "Make sure that it ends, and keep it small."
            )
        within = f" (in {failure.within})" if failure.within else ""
        return self.fail(script, failure.line, f"{failure}{within}{code}", fix)

    def _ran(self, script: str, outcome: Outcome) -> bool:
        if failure := outcome.stopped or outcome.runs[0].failure:
            return self._crashed(script, failure)
        printed, line = results.result_lines(outcome.runs[0].output), self._result_line(script)
        if len(printed) != 1:
            cause = f"the script prints {len(printed) or 'no'} RESULT line{'s' * bool(printed)}"
            return self.fail(script, line, cause, 'Print exactly one: print("RESULT:", answer).')
        if results.is_cut_short(printed[0]):
            cause = f"RESULT runs past its line, so only {printed[0][:300]} would be compared"
            return self.fail(script, line, cause, "Print it on one line: for NumPy, use .tolist().")
        if results.is_void(printed[0]):
            cause = f"RESULT is {printed[0] or 'empty'}, so nothing was verified"
            return self.fail(script, line, cause, "Print a real answer after RESULT:.")
        return True

    def _repeats(self) -> bool:
        if failure := self.naive.runs[-1].failure:
            return self._crashed("naive.py", failure)
        first, *others = (run.output.split("\n") for run in self.naive.runs)
        for other in (output for output in others if output != first):
            a, b = next(
                p for p in zip([*first, None], [*other, None], strict=False) if p[0] != p[1]
            )
            cause = f"the output is not reproducible\none run: {a}\nanother: {b}"
            fix = "Seed any random numbers, and do not print the time."
            return self.fail("naive.py", self._result_line("naive.py"), cause, fix)
        return True

    def _page(self) -> None:
        assert self.naive.view
        self._prose(self.naive.view.faults)
        self._prose(stray_decimals(self.compiled.typed_by_hand, self.naive.numbers))
        self.checks.claims = sum(s.kind in ("here", "always") for s in self.compiled.plan.slots)

    def _agree(self) -> bool:
        ours, theirs = self.naive.runs[0].answer.result, self.library.runs[0].answer.result
        if how := disagreement(ours, theirs):
            cause = f"the two scripts disagree\n{how}"
            fix = "Mend the script that is wrong, or match the library's convention."
            return self.fail("naive.py", self._result_line("naive.py"), cause, fix)
        self.checks.result = ours
        self.checks.libraries = {
            _NAMES.get(name, name): version
            for name, version in self.library.versions.items()
            if name not in _ONLY_DRAW
        }
        self.checks.same_result_as = normal(self.lesson.outline.settings["same_result_as"])
        return True

    def _varied(self) -> None:
        claims = [slot for slot in self.compiled.plan.slots if slot.kind == "always"]
        if not self.lesson.vary:
            for slot in claims:
                cause = "a claim is said to hold always, but there is no other data to try it on"
                self.fail("lesson.md", slot.line, cause, "Add vary:, or write here: for always:.")
            return
        line = self.lesson.outline.lines["vary"]
        if failure := self.naive.vary_failure:
            self.fail("lesson.md", line, f"vary: {failure}", "Mend the expression.")
            return
        if [run.data for run in self.naive.varied] != [run.data for run in self.library.varied]:
            self.fail("lesson.md", line, "vary: is not reproducible", "Draw only from rng.")
            return
        pairs = [
            (ours, theirs)
            for ours, theirs in zip(self.naive.varied, self.library.varied, strict=True)
            if not (ours.failure and ours.failure.declined)
        ]
        pairs.sort(key=lambda pair: len(repr(pair[0].data)))  # the smallest case explains best
        printed = [results.parse(run.answer.result) for pair in pairs for run in pair]
        slack = results.last_decimal([*printed, results.parse(self.checks.result)])
        wrong = [(ours, how) for ours, theirs in pairs if (how := _differ(ours, theirs, slack))]
        if wrong:
            run, how = wrong[0]
            cause = f"the scripts disagree on {len(wrong)} of {len(pairs)} other data sets, such as"
            where = run.failure.line if run.failure else self._result_line("naive.py")
            fix = "Make naive.py right for this data, or have it raise ValueError."
            self.fail("naive.py", where, f"{cause}{_to_paste(run.data)}\n{how}", fix)
        elif len(pairs) < FEWEST_VARIED:
            reasons = [
                f" (declined with {run.failure})" for run in self.naive.varied if run.failure
            ]
            cause = f"only {len(pairs)} different data sets could be compared{''.join(reasons[:1])}"
            self.fail(
                "lesson.md",
                line,
                cause,
                f"Have vary: give {FEWEST_VARIED} or more that naive.py accepts.",
            )
        elif all(ours.answer.result == self.checks.result for ours, _ in pairs):
            fix = "Work RESULT out from the inputs, and vary the inputs that it depends on."
            self.fail("lesson.md", line, "RESULT is the same on every data set", fix)
        for slot in claims:
            for run in [ours for ours, _ in pairs if slot.source in ours.false_claims][:1]:
                cause = f"the claim {slot.source} is false for{_to_paste(run.data)}"
                self.fail("lesson.md", slot.line, cause, "Mend it, or write here: for always:.")
        self.checks.other_data_sets = len(pairs)
        self.checks.declined_data_sets = len(self.naive.varied) - len(pairs)
        self.checks.claims_on_other_data = len(claims)

    def _practices(self) -> None:
        runs = self.library.runs[1:]
        for practice, made, run in zip(
            self.lesson.practices, self.naive.exercises, runs, strict=False
        ):
            if made.failure or run.failure:
                how = f"naive.py: {made.failure}" if made.failure else f"library.py: {run.failure}"
            else:
                how = disagreement(made.result, run.answer.result)
            if how:
                cause = f"the practice data does not give one answer\n{how}"
                self.fail(
                    "lesson.md", practice.line, cause, "Mend the script, or choose other data."
                )
            known = {problem.line for problem in self.problems if problem.path.endswith(".md")}
            self._prose(
                Fault(f.line, f"{f.message} (on the practice data)", f.fix)
                for f in [*made.faults, *wrong_arithmetic(self.compiled.typed, made.numbers)]
                if f.line not in known
            )
        self.checks.practice_problems = len(self.lesson.practices)

    def _variants(self) -> None:
        for n, variant in enumerate(self.lesson.variants):
            if variant.script == "library.py":
                outcome = self.outcomes[f"variant-{n}"]
                usual = self.library.runs[library_cases(self.lesson).index(variant.data)].answer
                changed = Answer("", outcome.stopped) if outcome.stopped else outcome.runs[0].answer
                self.comparisons[n] = usual, changed
                for made, run in zip(self.naive.exercises, outcome.runs[1:], strict=False):
                    add_slips(made, variant.title, run.answer.result)
            elif self.naive.view:
                self.comparisons[n] = self.naive.view.variants[n]
            if n in self.comparisons and (fault := _variant_fault(variant, *self.comparisons[n])):
                self.fail("lesson.md", variant.line, f"“{variant.title}” {fault[0]}", fault[1])
        self.checks.variants = len(self.comparisons)

    def _ageing(self) -> None:
        for role, outcome in self.outcomes.items():
            for fault in outcome.deprecations:
                file, line = f"{role}.py", fault.line
                if role.startswith("variant-"):
                    file, line = "lesson.md", self.lesson.variants[int(role[8:])].line
                fix = "Change the call before the library drops it."
                problem = self.lesson.folder.problem(file, line, fault.message, fix, warning=True)
                self.problems.append(problem)


def _differ(ours: Run, theirs: Run, slack: float) -> str:
    a, b = ours.answer, theirs.answer
    if a.failure or b.failure or results.is_void(a.result) or results.is_cut_short(a.result):
        return f"naive.py: {a}\nlibrary.py: {b}"
    return disagreement(a.result, b.result, slack=slack)


def _variant_fault(variant: Variant, usual: Answer, changed: Answer) -> tuple[str, str] | None:
    if usual.failure:
        return f"has data that the lesson's script refuses: {usual}", "Choose other data."
    if changed.failure and changed.failure.kind != (variant.raises or None):
        fix = (
            f"Mend the change or, if that is the point, add the line: raises {changed.failure.kind}"
        )
        return f"no longer applies: it ends in {changed}", fix
    if variant.raises and not changed.failure:
        return f"no longer raises {variant.raises}", "Rewrite it or remove it."
    if not changed.failure and not changed.result:
        return "prints no RESULT", "Keep the RESULT line."
    if not changed.failure and not disagreement(usual.result, changed.result):
        fix = "Remove it, or give it data that shows the difference: with x = [...]"
        return f"no longer differs: both give {usual}", fix
    return None
