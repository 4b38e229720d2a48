# Builds Deckle for each system, tries each archive in the GIMP that its users download, and drafts a release for a tag.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

env:
  GIMP_VERSION: 3.2.6
  GIMP_DOWNLOADS: https://download.gimp.org/gimp/v3.2

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Let bubblewrap enter the Debian roots
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build-package/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          install: zip unzip
          pacboy: cc:p meson:p pkgconf:p gettext-tools:p check:p libxml2:p python-markdown:p gimp:p ttf-dejavu:p
      - name: Test the core and the filters
        run: |
          tests/ports/write-fonts-conf "$(cygpath -m "$MINGW_PREFIX/share/fonts")" >fonts.conf
          meson setup build -Dplugin=enabled -Dtests=enabled
          FONTCONFIG_FILE=$(cygpath -m "$PWD/fonts.conf") meson test -C build --print-errorlogs --suite core --suite module
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-package/*.zip
          if-no-files-found: error

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v4
      - uses: melusina-org/setup-macports@v1
      - name: Build the libraries that the archive holds, for the oldest macOS that GIMP runs on
        run: |
          echo 'macosx_deployment_target 11.0' | sudo tee -a /opt/local/etc/macports/macports.conf
          sudo port -N -s install libxml2
          sudo sed -i '' /^macosx_deployment_target/d /opt/local/etc/macports/macports.conf
      - name: Install GIMP and the tools
        run: |
          echo '-x11 +quartz' | sudo tee -a /opt/local/etc/macports/variants.conf
          sudo port -N install gimp3 meson pkgconfig gettext check python313 py313-markdown dejavu-fonts
          sudo port select --set python3 python313
      - name: Test the core and the filters
        run: |
          tests/ports/write-fonts-conf /opt/local/share/fonts/dejavu-fonts >fonts.conf
          meson setup build -Dplugin=enabled -Dtests=enabled
          FONTCONFIG_FILE=$PWD/fonts.conf meson test -C build --print-errorlogs --suite core --suite module
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build-package/*.tar.gz
          if-no-files-found: error

  # Each of these has a fresh machine, on which no library of the build can stand in for one of GIMP's.
  try-linux:
    needs: linux
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
        gimp: [flatpak, appimage]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.runner }}
      - if: matrix.gimp == 'flatpak'
        run: |
          sudo apt-get update
          sudo apt-get install -y flatpak
          flatpak --user remote-add flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          flatpak --user install -y flathub org.gimp.GIMP
          tests/install/try-archive deckle-*.tar.xz flatpak run --filesystem=/tmp org.gimp.GIMP --no-interface
      - if: matrix.gimp == 'appimage'
        run: |
          image=$HOME/GIMP-$GIMP_VERSION-$(uname -m).AppImage
          curl -fLo "$image" "$GIMP_DOWNLOADS/linux/${image##*/}"
          chmod +x "$image"
          DECKLE_OUTPUT=new-layer tests/install/try-archive deckle-*.tar.xz "$image" --appimage-extract-and-run --no-interface

  try-windows:
    needs: windows
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: |
          curl -fLo setup.exe "$GIMP_DOWNLOADS/windows/gimp-$GIMP_VERSION-setup.exe"
          MSYS_NO_PATHCONV=1 ./setup.exe /VERYSILENT /NORESTART /CURRENTUSER '/DIR=C:\gimp'
          tests/install/try-archive deckle-*.zip "/c/gimp/bin/gimp-console-${GIMP_VERSION%.*}.exe"

  try-macos:
    needs: macos
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.runner }}
      - run: |
          curl -fLo gimp.dmg "$GIMP_DOWNLOADS/macos/gimp-$GIMP_VERSION-$(uname -m).dmg"
          hdiutil attach -nobrowse -mountpoint disk gimp.dmg
          cp -R disk/GIMP.app /Applications/
          DECKLE_OUTPUT=new-layer tests/install/try-archive deckle-*.tar.gz /Applications/GIMP.app/Contents/MacOS/gimp --no-interface

  release:
    if: github.ref_type == 'tag'
    needs: [try-linux, try-windows, try-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Deckle ${GITHUB_REF_NAME#v}" --notes '' archives/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
