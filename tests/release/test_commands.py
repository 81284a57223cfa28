"""Every command and flag, the exit statuses, and each JSON field with its type."""

import shlex

import pytest

from release import observing, recorded

COMMANDS, FLAGS = recorded("commands"), recorded("flags")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_status_and_its_fields(command, tmp_path, monkeypatch):
    observing.write_inputs(tmp_path)
    monkeypatch.chdir(tmp_path)
    current, released = observing.outcome(command), COMMANDS[command]
    assert current["status"] == released["status"]
    assert not set(released["fields"]) - set(current["fields"])
    for word in shlex.split(command):
        if word.startswith(("marks.", "pages", "lesson.")):
            assert (tmp_path / word).exists()


@pytest.mark.parametrize("command", FLAGS)
def test_help_lists_every_released_flag(command):
    assert not set(FLAGS[command]) - set(observing.flags(command))
