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


def test_every_deploy_is_of_the_planned_commit_and_carries_the_lists():
    [text] = [text for text in WORKFLOWS.values() if "pages: write" in text]
    steps = [
        "game.tools.world.deploy plan",
        "ref: ${{ needs.plan.outputs.commit }}",
        "poker-squares build --out site",
        "poker-squares world --lists-only --out site",
        "upload-pages-artifact@",
        "game.tools.world.deploy publish",
    ]
    assert sorted(steps, key=text.index) == steps
    assert "continue-on-error" not in text and re.findall(r"if: (.+)", text) == ["needs.plan.outputs.commit"]


def test_only_a_passing_main_is_noted_as_tested():
    [text] = [text for text in WORKFLOWS.values() if "deploy tested" in text]
    assert "needs: test\n    if: github.ref == 'refs/heads/main'\n" in text.partition("deploy tested")[0]


def test_a_world_run_that_fails_still_asks_for_a_deploy():
    assert "- if: ${{ !cancelled() }}\n        run: python -m game.tools.world.deploy request" in WORKFLOWS["world.yml"]
