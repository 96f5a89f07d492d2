"""From files as people save them to what is on the page."""

import json
import re
import unicodedata

import pytest

from project import CONFIG, LIBRARY, NAIVE, VARY, words

HOSTILE = '<script>alert(1)</script> ``` a|b {{ x }} *no* href="lesson:z"\n::: lesson a'


def test_sections_come_in_order_and_reach_contents_and_search(project):
    body = "An idea about zebras.\n\n## Uses\n\nMany.\n\n## By hand\n\nAdd up {{ x }}."
    page = project.lesson(body=body).build()
    headings = re.findall(r'<h[23] id="a(?:--[\w-]+)?">([^<]+)', page)
    assert headings == [
        "Lesson a",
        "By hand",
        "In plain Python",
        "With the library",
        "Honesty",
        "Uses",
    ]
    assert 'href="#a--by-hand"' in page
    index = json.loads((project.base / "site/search/search_index.json").read_text())["docs"]
    found = {entry["location"]: words(entry["text"]).strip() for entry in index}
    assert found["#a"] == "An idea about zebras."
    assert found["#a--by-hand"] == "Add up 1, 2, 6."
    assert found["#a--in-plain-python"] == ""


def test_output_and_values_stay_text(project):
    script = f"text = {HOSTILE!r}\nprint(text)\nprint('RESULT:', 1)\n"
    body = "{{ text }}\n\n| a |\n|---|\n| {{ text }} |\n\n\\({{ text }}\\)"
    page = project.both(script, body=body).build()
    assert "<script>alert" not in page
    assert "<em>no</em>" not in page
    assert words(page).count(HOSTILE) >= 5
    assert page.count("<bh-lesson") == 1


@pytest.mark.parametrize("opening", ["!!! note", '=== "Tab"', "1. Item"])
def test_an_indented_marker_is_expanded(project, opening):
    extensions = "markdown_extensions: [admonition, pymdownx.tabbed: {alternate_style: true}]\n"
    project.lesson(page=None).write("mkdocs.yml", CONFIG + extensions)
    project.write("docs/index.md", f"{opening}\n\n    Before\n    ::: lesson a\n    Lastly\n")
    text = words(project.build("--strict"))
    assert text.index("Before") < text.index("RESULT: 3.0") < text.index("Lastly")


def test_a_marker_in_code_is_plain_text(project):
    project.lesson().write(
        "docs/b.md", "````\n```\n::: lesson z\n```\n````\n\nSo:\n\n    ::: lesson y\n"
    )
    text = words(project.build(page="b/index.html"))
    assert "::: lesson z" in text
    assert "::: lesson y" in text


@pytest.mark.parametrize("wanted", ["stats/maen", "mean", "../../x"])
def test_an_unknown_id_fails_with_the_nearest(project, wanted):
    project.lesson("stats/mean").write("docs/b.md", f"# B\n\n::: lesson {wanted}\n")
    assert (
        f"docs/b.md:3: there is no lesson {wanted}\n    Fix: Did you mean stats/mean?"
        in project.check()
    )


def test_a_lesson_on_no_page_is_verified_with_a_warning(project):
    done = project.lesson(page=None).run("mkdocs", "build")
    assert (done.returncode, "no page includes this lesson" in done.stdout) == (0, True)
    project.edit("lessons/a/naive.py", "total = 0", "total = 1")
    assert project.run("mkdocs", "build").returncode == 1


@pytest.mark.parametrize(
    ("latex", "value", "read"),
    [
        ("{{ v }}^2", "-2", "(−2)2"),
        ("{{ v }}^2", "0.004", "0.0042"),
        ("{{ v }}^2", "1e-07", "(1×10−7)2"),
        ("1/{{ v }}", "2e-08", "1/(2×10−8)"),
        ("2{{ v }}", "3", "2(3)"),
        ("5 - {{ v }}", "-2", "5−(−2)"),
        ("v = {{ v }}", "-2", "v=−2"),
        ("v = {{ v }}", "1 / 3", "v≈0.3333"),
        (r"a = {{ 1 }}, \quad v = \frac{ {{ v }} }{2}", "2 / 3", "a=1,v≈0.66672"),
        (r"\frac{1}{{n}} = {{ rounded(v, 1) }}", "0.25", "1n≈0.3"),
    ],
)
def test_values_read_as_the_right_mathematics(project, latex, value, read):
    page = project.both(f"v = {value}\nprint('RESULT:', 1)\n", body=rf"\({latex}\)").html()
    assert words(re.search("<math.*?</p>", page)[0]) == read


def test_a_listing_is_the_script_exactly(project):
    script = (
        'é = """a <b>\n\n\tc""" # &\nt = f"{é!r:>{9}} {{x}}" \\\n  "z"\nprint("RESULT:", 1.5)\n'
    )
    page = project.both(script).html()
    assert words(re.search(r'<pre class="bh-source".*?</pre>', page, re.DOTALL)[0]) == script
    assert '<i class="bh-n">1.5</i>' in page


def test_slots_are_left_alone_in_code(project):
    page = project.lesson(body="`{{ nope }}`\n\n```\n{{ nope }}\n## Honesty\n```").html()
    assert page.count("{{ nope }}") == 2


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.rstrip("\n"),
        lambda text: text.replace("\n  x:", "\n\tx:").replace("title: ", "title:\t"),
        lambda text: text.replace("## Honesty", "## honesty: ##").replace("---\n", "--- \n"),
    ],
)
def test_files_as_people_save_them(project, resave):
    clean = project.lesson(front=VARY, body="The mean is {{ mean }}.").html()
    for file in [*project.base.glob("lessons/a/*"), project.base / "docs/index.md"]:
        file.write_bytes(resave(file.read_text()).encode())
    assert project.html() == clean


def test_a_folder_name_with_a_space_and_an_accent(project):
    project.lesson(unicodedata.normalize("NFD", "mes leçons/écart type"), page=None)
    project.lesson("b", body="[](<lesson:mes leçons/écart type>)")
    project.write("docs/é.md", "::: lesson mes leçons/écart type\n")
    assert 'href="%C3%A9/#%C3%A9cart-type"' in project.build("--strict")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("title:", "titel:", ":2: the lesson has no title"),
        ("a\n---", "a\nvarry: {}\n---", ":3: varry is not a setting\n    Fix: Did you mean vary?"),
        ("a\n---", "a: b\n---", ":2: invalid YAML"),
        ("a\n---", "a\nvary: {z: '1'}\n---", ":3: z is not an input"),
        ("a\n---", "a\nvary: {x: 'rng.nope()'}\n---", ":3: vary: AttributeError"),
        ("A toy.", "<!-- later -->", "Honesty section is missing or empty"),
        ("BODY", r"\(\farc{1}{2}\)", r":4: the maths \farc{1}{2} is invalid"),
        (
            "BODY",
            "\n{{ maen }}",
            ":5: {{ maen }}: naive.py has no maen\n    Fix: Did you mean mean?",
        ),
        ("BODY", "{{ 1 + }}", ":4: 1 + is not a Python expression"),
        ("BODY", "{{ mean}}", ":4: {{ mean}} is not closed"),
        ("BODY", "The mean is {{mean}}.", ":4: {{mean}} is not closed"),
        ("BODY", "::: practise\n:::", "Did you mean practice?"),
        ("BODY", "::: question Why?", ":4: ::: question is never closed"),
        ("BODY", "::: let\nmean = 4\n:::", ":5: ::: let sets mean"),
        ("BODY", "::: figure A\ndata: {a: x}\nmark: point\nencoding: {x: b}\n:::", "no field b"),
        ("BODY", "::: figure A\ndata: {a: x}\nmark: piont\n:::", "Did you mean point?"),
        ("BODY", "::: figure A\ndata: {a: x}\n:::", "cannot be drawn"),
        ("BODY", r"\[ m = {{mean}} \]", "would show the name and not the value"),
        ("BODY", r"\[ \farc{1}{2} = {{ mean }} \]", r"\farc{1}{2} = {{ mean }} is invalid"),
        ("BODY", r"\(r = 5% + 1\)", "hides the rest"),
        ("BODY", "So $x^2$ is", "$x^2$ is not read as maths"),
        ("BODY", "[No.] {here: 1 > 2}", "is not a claim"),
        ("BODY", "[No.]{hear: 1 > 2}", "is not a claim"),
        ("BODY", "[No.]{here: mean < 2,5}", "a tuple"),
        ("BODY", "[So.](always: mean < 0)", "is not a claim"),
        ("BODY", "So.{here: mean < 0}", "is not a claim"),
        ("BODY", "So.[^1]\n\n[^1]: Why.", ":6: [^1]: is a footnote"),
        ("BODY", "  ::: let\n  a = 1", "is not a block"),
        ("BODY", "<a href='lesson:z'>z</a>", "is not read as a link"),
        ("Lesson a", "Lesson #3", ":2: YAML takes #3 for a comment"),
        ("a\n---", "a\ntolerance: 50%\n---", ":3: tolerance must be a number"),
        ("BODY", "{{ x.pop() }}", ":4: {{ x.pop() }}: this changes x"),
        ("BODY", "## 1. By hand\n\nIt is 0.8.", ":6: 0.8 is typed out"),
        ("BODY", "The slope is 0.8.", ":4: 0.8 is typed out"),
        ("BODY", '## Uses\n\n{{ steps("Times 0.8: mean") }}', ":6: 0.8 is typed out"),
        ("BODY", '{{ steps("As 2 + 2 = 5: mean") }}', ":4: 2 + 2 = 5 is false"),
        ("BODY", ":::: mistake naive.py: T\n- len(y)\n+ 2\n::::", "no longer applies"),
        ("BODY", "[So.]{here: mean < 0) More.", "is not a claim"),
        ("BODY", "It is {mean:.2f}.", "would show the name and not the value"),
        ("BODY", "[It is {{ maen }}.]{if: mean > 9}", "has no maen"),
        ("BODY", "It costs £2,310.50.", "2,310.50 is typed out"),
        ("BODY", r"\(y = 12.5x\)", "12.5 is typed out"),
        ("BODY", "It is { mean }}.", "is not closed"),
        ("BODY", "### By hand", "is not a section"),
        ("BODY", "{{ mean:.2f }}", "rounded(value, 2)"),
        ("BODY", "{{ work(mean) }}", "Put it in quotes"),
        ("BODY", "::: let\nx.reverse()\n:::", "let changes x"),
        ("BODY", "::: practice\nwith x = [1]\nask maen: M\n\n{{ x }}\n:::", "Did you mean mean?"),
        ("a\n---", 'a\nsymbols: {mean: "\\bar{x}"}\n---', "single quotes"),
        ("a\n---", "a\nsymbols: {maen: m}\n---", "never uses maen"),
        ("a\n---", "a\nvary: {x: '[1]', x: '[2]'}\n---", "x is set twice"),
        ("BODY", "[Next](next.md)", ":4: the link to next.md is relative"),
        ("BODY", "[Next][1]\n\n[1]: lesson:z", ":6: there is no lesson z"),
        ("BODY", "![Plot](plot.png)", "there is no picture plot.png"),
    ],
)
def test_a_faulty_lesson_file_names_line_and_cause(project, old, new, said):
    project.lesson(body="BODY").edit("lessons/a/lesson.md", old, new)
    assert said in project.check()


def test_the_script_or_helper_at_fault_is_named(project):
    project.lesson(front=VARY, library=LIBRARY.replace("[1, 2, 6]", "list([1, 2, 6])"))
    project.lesson("b", naive=f"import kit\nkit.f()\n{NAIVE}")
    project.write("lessons/b/kit.py", "def f():\n    return one\n")
    problems = project.check()
    assert "lessons/a/library.py:3: lesson.md takes x for an input" in problems
    assert "lessons/b/naive.py:2: NameError: name 'one' is not defined (in kit.py:2)" in problems


def test_prices_are_not_maths_and_data_files_are_shown(project):
    project.lesson(naive=f"{NAIVE}open('d.csv')\n", body="From $5 _each_ to $10.")
    project.write("lessons/a/d.csv", "a,<b>\n")
    assert "Data: d.csva,<b>" in words(project.html())


def test_missing_and_undecodable_files_are_reported_together(project):
    project.lesson(naive=NAIVE.encode() + b"# caf\xe9\n", library=LIBRARY)
    (project.base / "lessons/a/library.py").unlink()
    problems = project.check()
    assert "naive.py:8: the file is not UTF-8" in problems
    assert "the lesson has no library.py" in problems
