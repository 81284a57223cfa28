"""Real programs in C and JavaScript, through `check` and `grade`."""

import csv
import pickle
import shlex
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from arbitre import ArbitreError, Exercise, Program, check, grade
from classes import need_sandbox
from conftest import require_tools

SOURCES = Path(__file__).parent / "sources"
ROLLS = (SOURCES / "rolls.c").read_text()
C = {"build": "cc {} -o prog", "command": "./prog"}
C_OPTIONS = "--build", C["build"], "--command", C["command"]
PYTHON = shlex.quote(Path(sys.executable).as_posix())
OUTSIDE = Path(Path.cwd().anchor, "opt", "prog").as_posix()


def double(n):
    return 2 * n


DOUBLE = Exercise(double, [1, 2, 30])


def in_c(body):
    """A program that doubles its input, after `body`."""
    headers = "".join(f"#include <{it}.h>\n" for it in ("stdio", "stdlib", "string", "unistd"))
    return f'{headers}int main(void) {{ int n; scanf("%d", &n); {body}; printf("%d", 2 * n); }}\n'


def in_js(body):
    return f'const n = +require("fs").readFileSync(0, "utf8"); {body}; console.log(2 * n);\n'


def write(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source.encode())
    return folder


def marked(folder, **options):
    with ThreadPoolExecutor(2) as executor:
        return grade(folder, **{"exercises": DOUBLE, "executor": executor, **options})


def statuses(book):
    return {row.file: row.status for row in book.rows}


@pytest.fixture
def compiled(tmp_path):
    require_tools("cc")

    def build(source):
        write(tmp_path, {"a.c": source})
        subprocess.run(["cc", "-w", "-pthread", "a.c", "-o", "prog"], cwd=tmp_path, check=True)
        return Program([tmp_path / "prog"])

    return build


@pytest.mark.parametrize(
    ("exercise", "file"), [("poker.compare", "poker.c"), ("shieldwall.battle", "wall.c")]
)
def test_a_right_program_passes_and_leaves_nothing_behind(exercise, file, cli, tmp_path):
    require_tools("cc")
    ran = cli("check", exercise, shutil.copy(SOURCES / file, tmp_path), *C_OPTIONS)
    assert ran.status == 0, ran.out
    assert f"\nIt is built with cc ./{file} -o prog, then run" in ran.out
    assert [path.name for path in tmp_path.iterdir()] == [file]


def test_a_slip_is_named_with_a_line_to_paste(compiled):
    report = check("dice421.sort", compiled(ROLLS.replace("2000 + a", "roll")))
    (finding,) = report.findings
    assert finding.code == "straight-misplaced"
    pasted = subprocess.run(finding.call, shell=True, capture_output=True, text=True)
    assert pasted.stdout.strip() == finding.obtained != finding.expected
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('if (n == 2) { fputs("one\\nlast words", stderr); abort(); }', "raises", "last words"),
        ("if (n == 2) *(volatile int *)0 = 1", "raises", "SIGSEGV"),
        ("if (n == 2) return 3", "raises", "exit status 3"),
        ("while (n == 2)", "timeout", "had not ended after 0.25 s"),
        ("if (n == 2) pause()", "timeout", "waits for more than"),
        ('while (n == 2) puts("4")', "raises", "more than a million characters"),
        ("if (n == 2) return 0", "no-answer", "prints no answer"),
    ],
)
def test_a_fault_is_told_on_its_case(compiled, body, code, words):
    report = check(DOUBLE, compiled(in_c(body)), timeout=0.05 if code == "timeout" else 2)
    (finding,) = report.findings
    assert (finding.code, finding.args) == (code, ("2\n",))
    assert words in str(finding)
    assert "function" not in str(finding)
    assert "fonction" not in finding.describe("fr")


def test_threads_are_not_processes(tmp_path):
    require_tools("cc")
    threads = """pthread_t thread;
        for (int i = 0; i < 300; i++) if (pthread_create(&thread, 0, (void *)pause, 0)) abort();
        usleep(150000)"""
    forks = (
        "if (n == 2) { for (int i = 0; i < 80; i++) if (!fork()) sleep(5), _exit(0); sleep(5); }"
    )
    files = {"threads.c": "#include <pthread.h>\n" + in_c(threads), "forks.c": in_c(forks)}
    book = marked(write(tmp_path, files), build="cc -pthread {} -o prog", command="./prog")
    assert statuses(book) == {"forks.c": "failed", "threads.c": "passed"}
    assert "64 processes" in str(book.rows[0].report)


def test_a_slow_start_and_a_process_left_behind_are_no_fault(compiled):
    body = "if (!fork()) sleep(60), _exit(0); usleep(300000)"
    assert check(Exercise(double, [1, 2]), compiled(in_c(body)), timeout=0.2).passed


def test_a_build_error_shows_the_end_of_its_message(cli, tmp_path):
    require_tools("cc")
    source = "".join(f"#warning number-{at}-\n" for at in range(30)) + "#error the last one\n"
    ran = cli("check", "dice421.sort", write(tmp_path, {"a.c": source}) / "a.c", *C_OPTIONS)
    assert (ran.status, ran.out) == (2, "")
    assert "the last one" in ran.err
    assert "number-0-" not in ran.err


@pytest.mark.parametrize("sandbox", [True, False])
def test_file_names_are_never_shell_text(sandbox, tmp_path):
    require_tools("cc")
    if sandbox:
        need_sandbox(tmp_path)
    names = ["-o.c", "a b; exit 1.c", "$(false) `x` 'é\".c", "@list {}.c"]
    folder = write(tmp_path / "class", dict.fromkeys(names, in_c("")))
    book = marked(folder, **C, files="*.c", sandbox=sandbox)
    assert statuses(book) == dict.fromkeys(names, "passed")
    assert {row.size for row in book.rows} == {len(in_c(""))}


def test_a_sandboxed_program_sees_no_file_of_the_teachers(tmp_path):
    require_tools("cc")
    need_sandbox(tmp_path)
    secret = write(tmp_path, {"secret.txt": "answers"}) / "secret.txt"
    folder = write(tmp_path / "class", {"a.c": in_c(f'if (fopen("{secret}", "r")) n = 0')})
    assert statuses(marked(folder, **C, sandbox=True)) == {"a.c": "passed"}
    assert statuses(marked(folder, **C, sandbox=False)) == {"a.c": "failed"}


def test_a_class_in_c(tmp_path):
    require_tools("cc")
    helper = "int same(int n) { return n; }\n"
    files = {
        "ada/main.c": "int same(int);\n" + in_c("n = same(n)"),
        "ada/same.c": helper,
        "ada/prog": "an old build",
        "bob/main.c": '#include "same.c"\n' + in_c("n = same(n)"),
        "bob/same.c": helper,
        "cy/one.c": in_c(""),
        "cy/two.c": in_c("n++"),
        "dan/main.c": in_c("oops"),
        "eve/main.c": "\n",
        "fay/report.pdf": "",
    }
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for name, source in files.items():
            archive.writestr(name, source)
    book = marked(tmp_path / "class.zip", **C)
    assert statuses(book) == {
        **dict.fromkeys(["ada/main.c", "bob/main.c", "cy/one.c"], "passed"),
        **dict.fromkeys(["dan/main.c", "fay/report.pdf"], "unloadable"),
        "cy/two.c": "failed",
        "eve/main.c": "missing",
    }
    rows = {row.learner: row for row in book.rows}
    for name in ("ada", "bob"):
        assert rows[name].size == len(files[f"{name}/main.c"] + helper)
    assert "oops" in rows["dan"].notes[0]
    assert (rows["dan"].mark, rows["dan"].size) == (None, None)


def test_a_class_in_javascript(tmp_path):
    require_tools("node")
    files = {
        "ada/main.js": in_js('require("./tools")'),
        "ada/tools.js": "module.exports = {};\n",
        "bob.js": in_js('if (n > 9) throw new Error("<b>secret " + n)'),
    }
    exercise = Exercise(double, {"Small": [1], "Large": [4321]}, hidden="Large")
    book = marked(write(tmp_path / "class", files), exercises=exercise, command=["node", "{}"])
    assert statuses(book) == {"ada/main.js": "passed", "bob.js": "failed"}
    assert "Error: <b>secret 4321" in str(book.rows[1].report)
    book.to_html(tmp_path / "class.html")
    assert "&lt;b&gt;secret 4321" in (tmp_path / "class.html").read_text("utf-8")
    pages = book.write_feedback(tmp_path / "pages")
    assert "4321" not in pages["bob"].read_text("utf-8")
    assert "<li>module.exports = {};</li>" in pages["ada"].read_text("utf-8")


def test_each_program_is_marked_on_its_own_exercise(tmp_path):
    require_tools("cc")

    def triple(n):
        return 3 * n

    files = {"ada/a.c": in_c(""), "ada/b.c": in_c('return !printf("%d", 3 * n)')}
    files |= {"bob/a.c": in_c(""), "cy/b.c": in_c("n++")}
    exercises, folder = [DOUBLE, Exercise(triple, [1, 2])], write(tmp_path, files)
    book = marked(folder, **C, exercises=exercises)
    assert [row.status for row in book.rows] == [*["passed"] * 3, "missing", *["unjudged"] * 2]
    book = marked(folder, **C, exercises=exercises, files={DOUBLE: "a.c", "triple": "b.*"})
    assert [row.status for row in book.rows] == [*["passed"] * 3, *["missing"] * 2, "failed"]


def test_golf_ranks_the_passes_by_size(cli, tmp_path):
    require_tools("cc")
    wrong = ROLLS.replace("9000", "0")
    files = {"ada.c": ROLLS + "// é\n", "bob.c": ROLLS, "cy.c": ROLLS, "dan.c": wrong}
    folder, sheet = write(tmp_path / "class", files), tmp_path / "marks.csv"
    options = "--exercise", "dice421.sort", "--files", "*.c", "--golf", "--csv", sheet, "--json"
    ran = cli("grade", folder, *C_OPTIONS, *options)
    size = len(ROLLS)
    ranking = [(own["rank"], own["learner"], own["size"]) for own in ran.json["golf"]]
    assert ranking == [(1, "bob", size), (1, "cy", size), (3, "ada", size + 6)]
    lines = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert [line["Rank"] for line in lines] == ["3", "1", "1", ""]
    assert lines[3]["Bytes"] == str(len(wrong))


def test_a_variable_named_like_another_file_does_not_bring_it_in(tmp_path):
    short = "n=int(open(0).read());a=b=n;print(a+b)"
    files = {"ada/a.py": short, "ada/b.py": "import sys, c\n" + short, "ada/c.py": "# Mine"}
    book = marked(write(tmp_path, files | {"bob/a.py": short}), command=[sys.executable, "{}"])
    sizes = {"ada/a.py": len(short), "ada/b.py": len(files["ada/b.py"] + files["ada/c.py"])}
    assert {row.file: row.size for row in book.rows if row.learner == "ada"} == sizes
    assert {row.status for row in book.rows} == {"passed"}


def test_the_size_of_python_counts_its_modules(tmp_path):
    files = {
        "ada/main.py": "from outils import double  # é\n",
        "ada/outils.py": "double=lambda n:2*n",
    }
    (row,) = marked(write(tmp_path, files)).rows
    assert (row.status, row.size) == ("passed", len("".join(files.values()).encode()))


def test_a_tool_outside_the_system_is_shown_and_one_that_needs_more_is_refused(
    tmp_path, monkeypatch
):
    need_sandbox(tmp_path)
    tools = {"bin/runs": '#!/bin/sh\nexec sh "$@"\n', "bin/launches": '#!/bin/sh\n[ "$MINE" ]\n'}
    for name in tools:
        (write(tmp_path / "tools", tools) / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "tools" / "bin"), prepend=":")
    monkeypatch.setenv("MINE", "1")
    folder = write(tmp_path / "class", {"a.sh": "read n; echo $((2 * n))"})
    assert statuses(marked(folder, command="runs {}", sandbox=True)) == {"a.sh": "passed"}
    with pytest.raises(ArbitreError, match='"launches" works for you, but not'):
        grade(folder, exercises=DOUBLE, command="launches {}")


def test_a_version_manager_is_asked_for_the_real_tool(tmp_path, monkeypatch):
    root = tmp_path / ".anyenv"
    tools = {
        "shims/runs": "#!/bin/sh\nexit 1\n",
        "bin/anyenv": f'#!/bin/sh\n[ "$1" = which ] && echo "{root}/3/bin/$2"\n',
        "3/bin/runs": '#!/bin/sh\nexec sh "$@"\n',
    }
    need_sandbox(tmp_path)
    for name in tools:
        (write(root, tools) / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(root / "shims"), prepend=":")
    folder = write(tmp_path / "class", {"a.sh": "read n; echo $((2 * n))"})
    assert statuses(marked(folder, command="runs {}", sandbox=True)) == {"a.sh": "passed"}


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--command", "no-such-tool {}"], '"no-such-tool" is not found. Install it'),
        (["--build", "no-such-cc {}", "--command", "./prog"], '"no-such-cc" is not found'),
        (["--build", f"{PYTHON} {{}} prog", "--command", "prog"], "write ./prog"),
        (["--build", f"{PYTHON} {{}} {OUTSIDE}", "--command", OUTSIDE], "outside the folder"),
        (["--command", "cc {} && ./a.out"], "no shell reads this command"),
        (["--command", "sh -c 'cc {}'"], "could be taken for code"),
        (["--command", "bash -ec {}"], "could be taken for code"),
        (["--command", "node '{}"], "does not close it"),
        (["--command", " "], "the command is empty"),
        (["--build", "cc {}"], "--build only works with --command"),
    ],
)
@pytest.mark.parametrize("verb", [("check", "dice421.sort"), ("grade",)])
def test_the_teachers_slips_are_errors(verb, options, problem, cli, tmp_path):
    ran = cli(*verb, write(tmp_path, {"a.c": ROLLS}) / "a.c", *options)
    assert (ran.status, ran.out) == (2, "")
    assert problem in ran.err


def test_a_program_is_a_list_of_arguments():
    program = Program(["node", Path("a b.js")])
    assert pickle.loads(pickle.dumps(program)) == program == Program(("node", "a b.js"))
    for wrong in ("node a.js", ["node", 3], None):
        with pytest.raises(TypeError, match="a list of arguments"):
            Program(wrong)
    with pytest.raises(ArbitreError, match="empty"):
        Program([])
    with pytest.raises(ArbitreError, match="is not found"):
        check(DOUBLE, Program(["no-such-tool"]))
    with pytest.raises(ArbitreError, match="cannot be started"):
        check(DOUBLE, Program(["./no-such-program"]))
    with pytest.raises(ArbitreError, match="exhaustively"):
        check(DOUBLE, program, exhaustive=True)
