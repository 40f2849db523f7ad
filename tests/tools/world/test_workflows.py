"""What actionlint does not check, of the files under .github/."""

import re

import pytest

from tests.tools.world.stand_in import FORM, GITHUB_FOLDER

WORKFLOWS = {path.name: path.read_text("utf-8") for path in (GITHUB_FOLDER / "workflows").iterdir()}


def test_the_form_takes_its_code_from_the_address_and_needs_no_label():
    assert re.findall(r"(?m)^ +id: (.+)", FORM) == ["code"]
    assert "labels:" not in FORM


@pytest.mark.parametrize("name", sorted(WORKFLOWS))
def test_a_workflow_reads_no_event_and_trusts_nothing_by_default(name):
    text = WORKFLOWS[name]
    assert "github.event" not in text and "cron:" not in text
    assert "\npermissions: {}\n" in text
    assert text.count("actions/checkout@") == text.count("persist-credentials: false")
    assert all(re.fullmatch(r"[\w/-]+@[0-9a-f]{40}", action) for action in re.findall(r"uses: (\S+)", text))


def test_every_deploy_carries_the_lists():
    [text] = [text for text in WORKFLOWS.values() if "actions/deploy-pages@" in text]
    steps = ["poker-squares build --out site", "poker-squares world --lists-only --out site", "upload-pages-artifact@"]
    assert sorted(steps, key=text.index) == steps
    assert "continue-on-error" not in text and "if:" not in text
