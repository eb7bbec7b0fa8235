"""From what a user names, if anything, to the logs to follow."""

from pathlib import Path

from playout.advisor.client import launches, settings
from playout.advisor.client.install import Install, find_install
from playout.core.errors import BadInput


def logs_in(folder: Path | None, settings_folder: Path | None = None) -> tuple[Path, list[str]]:
    """Of the install, its Logs folder or one log. Also gives any doubts about the logging."""
    if folder is None or launches.is_install(folder):
        install = find_install(folder, settings_folder)
        return install.logs, _doubts(install)
    if folder.is_dir():
        inner = folder / "Logs"
        return inner if inner.is_dir() else launches.logs_of(folder.absolute()), []
    if folder.suffix.lower() in (".xz", ".xml"):
        raise BadInput(f"{folder} is a saved game; give it to `playout hearthstone review`")
    if folder.is_file() or (folder.suffix.lower() == ".log" and folder.parent.is_dir()):
        return folder, []
    raise BadInput(f"{folder} does not exist; name Hearthstone's folder, or leave it out")


def _doubts(install: Install) -> list[str]:
    """A log that is being written counts, wherever its settings are."""
    if install.settings is None:
        return []
    cure = "run `playout hearthstone setup`, and restart the client"
    has_log = (launches.newest_launch(install.logs) / launches.POWER_LOG).exists()
    power = {"Power": settings.LOGGING["Power"]}
    if settings.edit_for(install.settings / "log.config", power).changes:
        if not has_log:
            raise BadInput(f"the client's logging is off; {cure}")
        return [f"the client's logging seems to be off; {cure}"]
    if any(edit.changes for edit in settings.edits_for(install)):
        return [f"the client may log too little, or stop at 10 MB; {cure}"]
    return []
