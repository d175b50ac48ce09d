"""What a whole installation holds, however it was made."""

from pathlib import Path

from .programs import MAPS, ROOT

PROGRAMS = ["zinputd", "zinputctl", "zinput-overlay", "zinput-editor"]


def files_under(folder):
    """As they would be named with `folder` as the root."""
    return {f"/{path.relative_to(folder)}" for path in Path(folder).rglob("*") if path.is_symlink() or path.is_file()}


def missing_from(files):
    """The ends of the paths that should be among `files`, and are not. Each way has its own beginnings."""
    pages = [page.stem for page in (ROOT / "man").glob("*.scd")]
    ends = [
        *(f"bin/{program}" for program in PROGRAMS),
        *(f"share/man/man{page[-1]}/{page}" for page in pages),
        *(f"share/zinput/maps/{path.name}" for path in MAPS.glob("*.ini")),
        "share/zinput/panels.ini",
        "etc/zinput/zinput.conf",
        "systemd/system/zinput.service",
        "systemd/system/zinput.socket",
        "systemd/system/zinput-setup.service",
        "udev/rules.d/70-zinput.rules",
        "sysusers.d/zinput.conf",
        "modules-load.d/zinput.conf",
        "systemd/user/zinput-overlay.service",
        "systemd/user/zinput-overlay-gaming.service",
        "systemd/user/gamescope-session.target.d/zinput.conf",
        "systemd/user/gamescope-session-plus@.service.d/zinput.conf",
        "libexec/zinput/in-gaming-session",
        "etc/xdg/autostart/zinput-overlay.desktop",
        "share/applications/zinput-editor.desktop",
        "share/icons/hicolor/scalable/apps/zinput-editor.svg",
        "share/bash-completion/completions/zinputctl",
        "share/fish/vendor_completions.d/zinputctl.fish",
        "_zinputctl",
        "include/zinput.h",
        "libzinput.so",
        "libzinput.so.1",
        "pkgconfig/zinput.pc",
        "examples/embed.c",
    ]
    return [end for end in ends if not any(file.endswith((f"/{end}", f"/{end}.gz")) for file in files)]
