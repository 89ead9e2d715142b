"""The MkDocs plugin, and the only module that imports MkDocs.

Material builds the manual and one empty shell; the generator writes every other page into it.
"""

import errno
import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands import build as building
from mkdocs.config import Config, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.utils import CountHandler

from whichk.registry.layout import CLAIMS, find_root
from whichk.registry.loading import Registry, reload
from whichk.registry.parallel import Progress, collector_paused, quietly
from whichk.schema.problems import WhichkError
from whichk.site import reference, runtime, theming
from whichk.site.contents import Settings, Site
from whichk.site.framing import BODY, HEAD, ROOT, without_controls
from whichk.site.generator import Generator
from whichk.site.output import Draft
from whichk.site.preview import Preview
from whichk.site.starter import configuration
from whichk.site.templating import render

log = logging.getLogger("mkdocs.plugins.whichk")
notes = log.getChild("notes")
"""What will not work as the site is set up. These are no warnings, so a strict build passes."""

_WITHOUT_URL = (
    "site_url is not set, so the sitemap and the feed lack full addresses, citations need "
    "JavaScript for theirs, and the 404 page works only at the top of a domain. "
    "Set it in mkdocs.yml."
)
_DISPLACED = (
    'the manual has a page at "/%s", so whichk\'s own page there is left out. '
    "Rename that file to have both."
)
_WITHOUT_CORRECTIONS = (
    "corrections is not set, so readers get a draft to copy and no address to send it to. "
    'Set it under "whichk" in mkdocs.yml, to a mailto: address or a new-issue form.'
)


class PluginOptions(Config):  # type: ignore[no-untyped-call]
    """What `mkdocs.yml` may say under the plugin's name."""

    registry = config_options.Type(str, default=".")
    corrections = config_options.Type(str, default="")
    edit_url = config_options.Type(str, default="")


class WhichkPlugin(BasePlugin[PluginOptions]):  # type: ignore[no-untyped-call]
    """Publishes a registry beside a manual."""

    registry: Registry | None = None
    progress: Progress = staticmethod(quietly)
    _serving = False
    _draft: Draft | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this hook also keeps the plugin, and so the registry, between rebuilds."""
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        """MkDocs is about to empty `site_dir`, so it is given a draft in place of the real one."""
        self._out = config.site_dir
        self._warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        with _explained():
            self._root = find_root(Path(config.config_file_path).parent / self.config.registry)
            theming.dress(config)
            if not self._serving:
                self._draft = Draft(Path(config.site_dir), self._root)
                config.site_dir = str(self._draft.folder)
            with collector_paused():
                self.registry = reload(self._root, self.registry, self.progress)
                if self._draft:
                    gc.freeze()  # the claims last as long as the process, so never search them

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Add the reference pages, and leave out what of the theme no page uses."""
        for name, text in reference.pages().items():
            files.append(File.generated(config, name, content=text))
        for file in [file for file in files if theming.is_unused(file.src_uri)]:
            files.remove(file)
        self._files = files

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        """The shell's header links to the manual's first page."""
        self._nav = nav

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Render the shell, now that the manual has been read."""
        assert self.registry
        compilation = self.registry.catalogue.compilation
        env.globals["terms"] = render("terms.html", compilation=compilation).strip()
        context = building.get_context(self._nav, files, config, base_url=ROOT)
        self._shell = env.get_template("shell.html").render(context, head=HEAD, body=BODY)
        pages = [file.page for file in files.documentation_pages() if file.page]
        self._manual = {page.url: page.content or "" for page in pages}
        self._settings = Settings(
            name=config.site_name,
            description=config.site_description or "",
            url=config.site_url or "",
            corrections=self.config.corrections,
            edit_url=self.config.edit_url,
            runtime=runtime.is_fetched(),
            guide=tuple(entry for page in pages for entry in theming.headings(page)),
            manual=self._manual,
        )

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Write the generated pages and put the site in place, unless strict mode will abort."""
        with _explained():
            self._generator = generator = self._generate()
            missing = generator.write_all(self._draft.folder, self.progress) if self._draft else {}
            for address, html in self._manual.items():
                missing |= dict.fromkeys(generator.missing_from(address, html), address)
            for target, address in sorted(missing.items()):
                log.warning('"/%s" links to "/%s", which the site does not have', address, target)
            if self._draft and not (config.strict and self._warnings.get_counts()):
                self._draft.publish()
                for address in generator.displaced:
                    notes.info(_DISPLACED, address)
                if not self._settings.url:
                    notes.info(_WITHOUT_URL)
                if not self._settings.corrections:
                    notes.info(_WITHOUT_CORRECTIONS)
        config.site_dir = self._out
        self.on_shutdown()

    def on_build_error(self, *, error: Exception) -> None:
        """Leave nothing behind."""
        self.on_shutdown()

    def on_shutdown(self) -> None:
        """Leave nothing behind, after Ctrl-C too."""
        logging.getLogger("mkdocs").removeHandler(getattr(self, "_warnings", logging.NullHandler()))
        if self._draft:
            self._draft.discard()
            self._draft = None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        """Make pages on request, and run MkDocs again only when the manual has changed."""
        preview = Preview(self._generator, Path(config.site_dir))
        sources = [config.docs_dir, config.config_file_path, *config.watch]
        built: object = theming.stamps(sources)

        def rebuild() -> None:
            nonlocal built
            with preview.lock:
                preview.forget()
                try:
                    if built != (now := theming.stamps(sources)):
                        built = None
                        builder()
                        built = now
                    else:
                        self.registry = reload(self._root, self.registry)
                        self._generator = self._generate()
                    preview.generator, preview.failure = self._generator, None
                except (WhichkError, MkDocsException, OSError) as error:
                    preview.failure = without_controls(str(error))
                    log.error(preview.failure)

        server.builder = rebuild
        server.set_app(preview.around(server.serve_request, server.mount_path))
        server.watch(str(self._root / CLAIMS))

    def _generate(self) -> Generator:
        assert self.registry
        written = {file.url.removeprefix("./") for file in self._files}
        return Generator(Site(self.registry, self._settings), self._shell, written)


def build(root: Path, out: Path | None, progress: Progress = quietly) -> tuple[Registry, Path]:
    """Publish a registry. Returns it, and the folder that holds its site."""
    with configuration(root) as file, _as_whichk_errors(file):
        config = load_config(str(file), site_dir=out and str(out.absolute()))
        plugin = _plugin_of(config)
        plugin.progress = progress
        config.plugins.on_startup(command="build", dirty=False)
        try:
            building.build(config)
        finally:
            config.plugins.on_shutdown()
    assert plugin.registry
    return plugin.registry, Path(config.site_dir)


def serve(root: Path, port: int) -> None:
    """Serve a registry's site on the loopback address until Ctrl-C."""
    from mkdocs.commands.serve import serve

    with configuration(root) as file, _as_whichk_errors(file):
        _plugin_of(load_config(str(file)))
        try:
            serve(str(file), dev_addr=f"127.0.0.1:{port}")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise WhichkError(f"port {port} is in use", "choose another with --port") from None


def _plugin_of(config: MkDocsConfig) -> WhichkPlugin:
    if isinstance(plugin := config.plugins.get("whichk"), WhichkPlugin):
        return plugin
    fix = 'add "whichk" under "plugins"'
    raise WhichkError("this site does not use whichk", fix, config.config_file_path)


@contextmanager
def _explained() -> Iterator[None]:
    """Give MkDocs our errors in the form that it prints without a traceback."""
    try:
        yield
    except (WhichkError, OSError) as error:
        raise Abort(without_controls(str(error))) from error


@contextmanager
def _as_whichk_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        if isinstance(error.__cause__, WhichkError | OSError):
            raise error.__cause__ from None
        raise WhichkError(error.message, "mend this file or the manual", file) from None
