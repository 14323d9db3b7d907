name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  UV_PYTHON: "3.11"
  UV_MANAGED_PYTHON: "1"
  UV_NO_SYNC: "1"

jobs:
  linux:
    # The oldest system that the package should run on: it needs at least the builder's C library.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv sync --locked --no-dev --group packaging
      - name: Install the libraries that Qt links to
        run: |
          sudo apt-get update
          sudo apt-get install -y dpkg-dev xvfb libegl1 libgl1 libgtk-3-0 libwayland-cursor0 libxkbcommon-x11-0 \
            libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - run: uv run python -m desktop.packaging
      - name: Install it and run the practice errand
        run: |
          sudo apt-get install -y ./dist/handrail_*.deb
          xvfb-run uv run python -m desktop.packaging.trial /usr/bin/handrail
          sudo apt-get remove -y handrail
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*.deb
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    env:
      HAS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv sync --locked --no-dev --group packaging
      - run: choco install nsis --yes --no-progress
      - name: Load the certificate
        if: env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $loaded = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "HANDRAIL_SIGN_WITH=$($loaded.Thumbprint)" >> $env:GITHUB_ENV
      - run: uv run python -m desktop.packaging
      - name: Install it and run the practice errand
        run: |
          Start-Process (Get-Item dist\Handrail-*-setup.exe).FullName -ArgumentList /S -Wait
          uv run python -m desktop.packaging.trial "$env:LOCALAPPDATA\Programs\Handrail\handrail-cli.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv sync --locked --no-dev --group packaging
      - name: Load the certificate
        if: env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          lock=$(uuidgen)
          security create-keychain -p "$lock" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$lock" "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -k "$lock" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ { print $2; exit }')
          echo "HANDRAIL_SIGN_WITH=${identity:?The certificate is not a Developer ID Application}" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials handrail --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
            echo "HANDRAIL_NOTARY_PROFILE=handrail" >>"$GITHUB_ENV"
          fi
      - run: uv run python -m desktop.packaging
      - name: Install it and run the practice errand
        run: |
          hdiutil attach dist/Handrail-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Handrail.app" /Applications/Handrail.app
          hdiutil detach "$RUNNER_TEMP/volume"
          uv run python -m desktop.packaging.trial /Applications/Handrail.app/Contents/MacOS/handrail
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error
