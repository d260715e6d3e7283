"""The completion script, as bash runs it."""

import subprocess

import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("col", "collect"),
        ("collect tri", "tripcounts"),
        ("collect roofline --stac", "--stacks"),
        ("report top", "top-down"),
    ],
)
def test_bash_completes(project, typed, offered):
    script = project.run("completion", "bash").stdout
    script += f"\nCOMP_WORDS=(rooflight {typed}) COMP_CWORD={len(typed.split())}\n"
    script += (
        'read -r _ _ function _ < <(complete -p rooflight | sed "s/-o [a-z]* //g"); $function; echo "${COMPREPLY[@]}"'
    )
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == [offered]
