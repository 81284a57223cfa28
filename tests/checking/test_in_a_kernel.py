"""`check` in a real Jupyter kernel."""

import time

import pytest

manager = pytest.importorskip("jupyter_client.manager")


@pytest.fixture
def kernel(tmp_path):
    process, client = manager.start_new_kernel(kernel_name="python3", cwd=str(tmp_path))
    yield process, client
    client.stop_channels()
    process.shutdown_kernel(now=True)


def test_a_teachers_exercise_and_then_ctrl_c(kernel, tmp_path):
    process, client = kernel
    messages = []
    cell = (
        "import arbitre\narbitre.set_language('en')\n"
        "def half(n):\n    return n / 2\n"
        "exercise = arbitre.Exercise(half, range(9))\n"
        "def mine(n):\n    return n * (1 / (n - 3)) * (n - 3) / 2\n"
        "arbitre.check(exercise, mine)"
    )
    client.execute_interactive(cell, output_hook=messages.append, timeout=120)
    (shown,) = [own["content"]["data"] for own in messages if own["msg_type"] == "execute_result"]
    assert "In cell [1], function mine, at line 7:" in shown["text/plain"]
    assert "mine(3)" in shown["text/html"]

    client.execute(
        "def stuck(n):\n    open('started', 'w').close()\n    while True: pass\n"
        "arbitre.check(exercise, stuck, timeout=100)"
    )
    while not (tmp_path / "started").exists():
        time.sleep(0.05)
    process.interrupt_kernel()
    reply = client.get_shell_msg(timeout=60)["content"]
    assert (reply["ename"], reply["traceback"]) == ("KeyboardInterrupt", ["Interrupted."])
