# PyInstaller's recipe for all three systems. `python -m desktop.packaging` runs it, then makes the installer.

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)

from desktop.packaging import contents, licences, macos, release
from desktop.system import support

analysis = Analysis(
    [str(release.HERE / "launcher.py")],
    pathex=[SPECPATH],
    hiddenimports=[
        *contents.modules(),
        # The migrations are data to PyInstaller, so it does not see what they import.
        *collect_submodules("alembic", lambda name: ".testing" not in name),
    ],
    datas=[
        *contents.data_files(),
        *(file for package in contents.LIBRARIES_WITH_DATA for file in collect_data_files(package)),
        # The support report gives their versions.
        *(file for package in support.PACKAGES for file in copy_metadata(package)),
        (str(licences.write(Path(workpath))), "."),
    ],
    excludes=contents.unused_modules(),
    module_collection_mode=dict.fromkeys(licences.replaceable_modules(), "py"),
)
analysis.binaries = [entry for entry in analysis.binaries if contents.is_needed(entry[0])]
analysis.datas = [entry for entry in analysis.datas if contents.is_needed(entry[0])]
if sys.platform == "linux":
    # The package depends on these instead, so that they get the system's security updates.
    analysis.exclude_system_libraries()
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=None if sys.platform == "linux" else str(release.ICON),
        codesign_identity=os.environ.get(release.SIGN_WITH) or None,
        entitlements_file=str(release.HERE / "entitlements.plist"),
    )


if sys.platform == "win32":
    # There a program has either a console or none, so the window and the command line need one each.
    programs = [program("Handrail", console=False), program("handrail-cli", console=True)]
else:
    programs = [program("handrail", console=sys.platform == "linux")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="handrail", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Handrail.app",
        icon=str(release.ICON),
        bundle_identifier="app.handrail",
        version=release.version(),
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "pt-BR"],
            # An older system then says so, where it would otherwise let the app crash.
            "LSMinimumSystemVersion": macos.oldest_system(licences.shipped()),
        },
    )
