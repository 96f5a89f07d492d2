"""The `byhand` command."""

import argparse
import sys
from pathlib import Path

from byhand import __version__


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="byhand", description="Write and verify lessons.")
    parser.add_argument("--version", action="version", version=f"byhand {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser(
        "check",
        help="verify lessons without building a site",
        epilog="Exit status: 0 sound, 1 a lesson is wrong, 2 bad usage.",
    )
    check.add_argument(
        "ids", nargs="*", metavar="ID", help="a lesson, or a folder of them (default: all)"
    )
    check.add_argument("--json", action="store_true", help="print the checks and problems as JSON")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    check.add_argument(
        "--redraw", action="store_true", help="also fill each page from its other data sets"
    )
    check.add_argument(
        "--deep",
        action="store_true",
        help="the slow checks: many and awkward data sets, and mutants",
    )
    solve = commands.add_parser(
        "solve",
        help="work a lesson on other data",
        epilog="Exit status: 0 solved, 1 the data was refused, 2 bad usage.",
    )
    solve.add_argument("id", metavar="ID", help="a lesson; with no data, its fields are listed")
    solve.add_argument("entries", nargs="*", metavar="NAME=TEXT", help="a field, as it is typed")
    solve.add_argument("--json", action="store_true", help="print the answers and text as JSON")
    solve.add_argument("--form", help="the form's name, where the fields would fit several")
    solve.add_argument("--table", metavar="FILE", help="a table, as it would be pasted")
    answers = solve.add_argument_group("where a table could mean two things")
    answers.add_argument("--commas", choices=("between", "decimal", "thousands"))
    answers.add_argument("--runs", choices=("down", "across"), help="how a group or variable runs")
    answers.add_argument("--short", choices=("left", "right"), help="where a short row stands")
    answers.add_argument("--headings", choices=("0", "1", "2", "3"), help="rows of headings")
    answers.add_argument("--totals", choices=("out", "in"), help="a last row that adds up")
    answers.add_argument(
        "--columns", metavar="A,B", help="for each column: a field, - to leave it out, : for names"
    )
    commands.add_parser("init", help="make a new site with one lesson").add_argument(
        "dir", metavar="DIR"
    )
    commands.add_parser("new", help="start a lesson").add_argument("id", metavar="ID")
    return parser


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    options = _parser().parse_args(arguments)
    # Imported late, so that --help is instant.
    from byhand.build.settings import BadSetting
    from byhand.hosts.project import BadUsage, find_base

    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        if options.command == "check":
            from byhand.hosts.check import check

            return check(find_base(Path.cwd()), options)
        if options.command == "solve":
            from byhand.hosts.solve import solve

            return solve(find_base(Path.cwd()), options)
        from byhand.hosts import scaffold

        if options.command == "init":
            print(scaffold.init(Path(options.dir)))
        else:
            print(scaffold.new(find_base(Path.cwd()), options.id))
        return 0
    except (BadUsage, BadSetting, OSError) as error:
        print(f"byhand: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
