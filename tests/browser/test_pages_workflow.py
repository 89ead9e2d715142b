"""The workflow that `init` writes, with its shell steps run as GitHub would run them."""

import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser import harness
from tests.records import EXAMPLE, write_registry

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="it needs a package index; set CI")

PROJECT = Path(__file__).parents[2]
COMMITTER = ("-c", "user.name=An Editor", "-c", "user.email=editor@example.org")


def git(folder, *arguments):
    subprocess.run(["git", *COMMITTER, *arguments], cwd=folder, check=True, capture_output=True)


def fresh_python(folder):
    """An environment without whichk's source. To save minutes, it sees our libraries."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    return folder / "bin"


def run_workflow(clone, context, environment):
    """Run each job's shell steps in order. Returns the folder that would be uploaded."""
    workflow = yaml.safe_load((clone / ".github/workflows/registry.yml").read_text())

    def variables(holder):
        return {
            name: re.sub(r"\$\{\{ (.*?) \}\}", lambda match: context[match[1]], text)
            for name, text in holder.get("env", {}).items()
        }

    steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
    for step in (step for step in steps if "run" in step):
        env = environment | variables(workflow) | variables(step)
        command = ["bash", "-e", "-c", step["run"]]
        done = subprocess.run(command, cwd=clone, env=env, capture_output=True, text=True)
        assert done.returncode == 0, f"{step['run']}\n{done.stdout}{done.stderr}"
    [upload] = (step for step in steps if "upload-pages-artifact" in step.get("uses", ""))
    return clone / upload["with"]["path"]


def test_a_first_push_publishes_a_site_under_a_sub_path(
    tmp_path, whichk, browser, with_python, user_cache
):
    whichk("init", origin := tmp_path / "origin")
    write_registry(origin, example=EXAMPLE)
    git(origin, "add", "--all")
    git(origin, "commit", "--message", "File a claim")
    git(tmp_path, "clone", "origin", "clone")
    path = os.pathsep.join([str(fresh_python(tmp_path / "python")), os.defpath])
    environment = os.environ | {"PATH": path, "WHICHK_CACHE": str(user_cache)}
    (host := tmp_path / "host").mkdir()
    with harness.served(host) as base, browser.new_page(base_url=base) as page:
        context = {
            "vars.WHICHK_SOURCE": str(PROJECT),
            "github.event.pull_request.base.sha || github.event.before": "0" * 40,
            "steps.pages.outputs.base_url": base.rstrip("/"),
            "github.server_url": "https://example.org",
            "github.repository": "lab/claims",
            "github.ref_name": "main",
        }
        uploaded = run_workflow(tmp_path / "clone", context, environment)
        shutil.copytree(uploaded, host / harness.SUB_PATH)

        assert page.goto("claims/example/").ok
        expect(page.locator("link[rel=canonical]")).to_have_attribute("href", page.url)
        assert page.locator("a[href^='https://example.org/lab/claims/edit/main/claims/']").count()
        page.get_by_text("Embed the badge").click()
        page.wait_for_function("document.querySelector('img[src$=\"badge.svg\"]').naturalWidth")
        assert page.request.get("assets/runtime/whichk.zip").ok

        failed = []
        page.on("response", lambda reply: reply.status < 400 or failed.append(reply.url))
        assert page.goto("claims/no/such/claim/").status == 404
        assert failed == [page.url]
        page.get_by_role("link", name="Benchmarks", exact=True).first.click()
        expect(page).to_have_url(f"{base}benchmarks/")
