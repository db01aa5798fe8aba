# This has never run: see docs/releasing.md. Its steps are in .ci/release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tag:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: .ci/release tag "$GITHUB_REF_NAME"

  bundle:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on the system that built it and on later ones, so it is built on Debian 12.
        include:
          - { os: ubuntu-24.04, container: "python:3.13-bookworm" }
          - { os: ubuntu-24.04-arm, container: "python:3.13-bookworm" }
          - { os: windows-2022 }
          - { os: macos-15 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - run: .ci/release bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  apk:
    needs: tag
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: .ci/release apk
        env:
          APP_ANDROID_ACCEPT_SDK_LICENSE: "True"
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: dist/*.apk
          if-no-files-found: error

  emulator:
    needs: apk
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v5
        with:
          name: apk
          path: dist
      - run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          target: google_apis
          arch: x86_64
          profile: pixel_c
          script: .ci/release emulator

  publish:
    needs: [bundle, emulator]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: "!github-pages"
          path: dist
          merge-multiple: true
      - run: .ci/release publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: tag
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: .ci/release site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v4
