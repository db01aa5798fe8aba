# No APK has been built from this file yet: see docs/installing.md. Build with `python -m tools.apk`.

[app]
title = Tabletop Banker
package.name = banker
package.domain = org.tabletopbanker
version.regex = \nversion = "(.*)"
version.filename = %(source.dir)s/pyproject.toml
icon.filename = %(source.dir)s/companion/ui/icon.png
presplash.filename = %(source.dir)s/companion/ui/icon.png
android.presplash_color = #d7eadc

source.dir = .
source.include_exts = py,kv,json,csv,mo,otf,ttf,txt,png,svg,html,css,js,wav
source.exclude_dirs = android,benchmarks,bin,build,dist,docs,examples,hardware,tests,tools
source.exclude_patterns = start.py,constraints.txt

# First those that have a recipe, which gives the version. The rest must be pure Python, as chardet 5 is and
# later ones are not. What they need in turn is listed too; the last line is for Kivy's and pyjnius's recipes.
requirements = python3,sqlite3,android,pyjnius,kivy,msgspec,pillow,
    bleak,zeroconf,ifaddr,fonttools,charset_normalizer,
    platformdirs==4.16.0,typing_extensions==4.16.0,json5==0.18.0,microdot==2.7.0,segno==1.6.6,
    pyserial==3.5,usb4a==0.3.0,usbserial4a==0.4.0,
    openpyxl==3.1.5,et_xmlfile==2.0.0,defusedxml==0.7.1,fpdf2==2.9.0,
    chardet==5.2.0,filetype==1.2.0,idna==3.22,requests==2.34.2,urllib3==2.8.1,six==1.17.0
p4a.local_recipes = android/recipes
p4a.hook = android/hook.py
# Release 2026.05.09. Buildozer would follow master.
p4a.commit = 58d21141
android.extra_manifest_xml = android/manifest.xml
# For the share sheet's FileProvider.
android.enable_androidx = True
android.gradle_dependencies = androidx.core:core:1.6.0

orientation = landscape,portrait,landscape-reverse,portrait-reverse
android.manifest.orientation = fullUser
fullscreen = 1
android.display_cutout = never
android.wakelock = True

android.permissions = android.permission.WAKE_LOCK,
    android.permission.INTERNET,
    android.permission.ACCESS_NETWORK_STATE,
    android.permission.ACCESS_WIFI_STATE,
    android.permission.CHANGE_WIFI_MULTICAST_STATE,
    (name=android.permission.BLUETOOTH_SCAN;usesPermissionFlags=neverForLocation),
    android.permission.BLUETOOTH_CONNECT,
    (name=android.permission.ACCESS_FINE_LOCATION;maxSdkVersion=30),
    (name=android.permission.ACCESS_COARSE_LOCATION;maxSdkVersion=30),
    (name=android.permission.BLUETOOTH;maxSdkVersion=30),
    (name=android.permission.BLUETOOTH_ADMIN;maxSdkVersion=30)

# The release workflow says yes by a variable, which Buildozer reads only for a key that is here.
android.accept_sdk_license = False
android.api = 33
# bleak's scan calls setPhy, which came with Android 8.
android.minapi = 26
android.ndk_api = 26
# From 28 on, libraries are aligned for 16 KB pages.
android.ndk = 28c
# x86_64 is for Chromebooks and the emulator.
android.archs = arm64-v8a,armeabi-v7a,x86_64
android.release_artifact = apk
# Saves and the phones' tokens stay on the tablet.
android.allow_backup = False

[buildozer]
log_level = 2
