"""The macOS package: TicTac.app in a disk image, beside a link to Applications."""

import platform
from pathlib import Path

from tools.bootstrap.shell import empty_folder, run, say
from tools.release import toolchain
from tools.release.freeze import freeze, package_path

DMG = package_path(f"macos-{platform.machine()}.dmg")


def build() -> list[Path]:
    frozen = freeze("macos", toolchain.native())
    # The licence texts came after PyInstaller's signature, and Apple silicon insists on one.
    run("codesign", "--force", "--deep", "--sign", "-", frozen.folder, capture=True)

    say(f"Writing {DMG.name}")
    volume = empty_folder(frozen.work / "volume")
    run("ditto", frozen.folder, volume / frozen.folder.name)
    (volume / "Applications").symlink_to("/Applications")
    options = ["-volname", "TicTac", "-format", "ULMO", "-ov"]
    run("hdiutil", "create", *options, "-srcfolder", volume, DMG, capture=True)
    return [DMG]
