"""Adds to the manifest the share sheet's provider, and the offer to keep the games on uninstalling."""

from pathlib import Path

PROVIDER = """
        <provider android:name="androidx.core.content.FileProvider"
                  android:authorities="${applicationId}.files"
                  android:exported="false"
                  android:grantUriPermissions="true">
            <meta-data android:name="android.support.FILE_PROVIDER_PATHS" android:resource="@xml/shared" />
        </provider>
"""
KEEPS_DATA = '<application android:hasFragileUserData="true"'
PATHS = '<paths><cache-path name="shared" path="shared/" /></paths>\n'


def before_apk_assemble(toolchain: object) -> None:
    """python-for-android calls this in the Gradle project, once it has written the manifest."""
    manifest, paths = Path("src/main/AndroidManifest.xml"), Path("src/main/res/xml/shared.xml")
    before, after = manifest.read_text("utf-8").replace(PROVIDER, "").split("</application>")
    if KEEPS_DATA not in before:
        before = before.replace("<application", KEEPS_DATA, 1)
    manifest.write_text(f"{before}{PROVIDER}</application>{after}", "utf-8")
    paths.parent.mkdir(parents=True, exist_ok=True)
    paths.write_text(PATHS, "utf-8")
