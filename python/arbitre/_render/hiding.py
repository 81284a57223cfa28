"""Takes the inputs of hidden topics out of what a learner is given."""

from dataclasses import replace

from arbitre._model.report import Finding
from arbitre._model.row import Row
from arbitre._model.text import NO_TEXT, say


def without_hidden_inputs(row: Row) -> Row:
    def hide(finding: Finding) -> Finding:
        note = say("check-hidden-case")
        # These two rules ask the learner to try the call.
        message = NO_TEXT if finding.code in ("raises", "unexplained") else finding._message
        # A program's own message may quote its input.
        finding = replace(finding, _place=NO_TEXT) if finding._is_program else finding
        return replace(
            finding, _message=message, call="", _expected=NO_TEXT, _obtained=NO_TEXT, _contrast=note
        )

    if row.report is None:
        return row
    findings = tuple(hide(own) if own._is_hidden else own for own in row.report.findings)
    return replace(row, report=replace(row.report, findings=findings))
