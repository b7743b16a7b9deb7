name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - if: runner.os != 'Linux'
        run: python .ci/with_uv.py pytest -n 2

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-24.04 }
          - { system: windows, os: windows-2022 }
          - { system: macos, os: macos-15 }
          - { system: macos, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Install the tools for Linux
        if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb desktop-file-utils libegl1 libgl1 libxkbcommon0
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Unlock the signing certificate, if there is one
        if: matrix.system == 'macos' && github.event_name != 'pull_request'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE_BASE64 }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" signing.keychain
          security set-keychain-settings signing.keychain
          security default-keychain -s signing.keychain
          security list-keychains -d user -s signing.keychain
          security unlock-keychain -p "$PASSWORD" signing.keychain
          security import "$RUNNER_TEMP/certificate.p12" -k signing.keychain -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" signing.keychain > /dev/null
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >> "$GITHUB_ENV"
          [ -n "$APPLE_ID" ] || exit 0
          xcrun notarytool store-credentials notary --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
          echo "MACOS_NOTARY_PROFILE=notary" >> "$GITHUB_ENV"

      - run: python .ci/with_uv.py python packaging/build.py ${{ matrix.system }}

      - name: Install it and work in it, on Linux
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          python .ci/with_uv.py python packaging/try_linux.py
      - name: Install it and work in it, on Windows
        if: matrix.system == 'windows'
        run: |
          MSYS_NO_PATHCONV=1 dist/*-setup.exe /S
          python="$LOCALAPPDATA/Programs/Explorer Workbench/workbench-files/python.exe"
          mkdir "$RUNNER_TEMP/work" && cd "$RUNNER_TEMP/work"
          "$python" -I "$GITHUB_WORKSPACE/packaging/installed_window.py" "$GITHUB_WORKSPACE/dist/windows" --large
          "$python" -I "$GITHUB_WORKSPACE/packaging/installed_commands.py"
      - name: Work in it from its disk image, on macOS
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          contents="$RUNNER_TEMP/disk/Explorer Workbench.app/Contents"
          mkdir "$RUNNER_TEMP/work" && cd "$RUNNER_TEMP/work"
          "$contents/MacOS/explorer-workbench" classify sample:iris J48
          python="$contents/Resources/python/bin/python3.13"
          "$python" -I "$GITHUB_WORKSPACE/packaging/installed_window.py" "$GITHUB_WORKSPACE/dist/macos" --large
          "$python" -I "$GITHUB_WORKSPACE/packaging/installed_commands.py"

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ${{ matrix.system }}-${{ runner.arch }}
          path: dist/
          compression-level: 0
