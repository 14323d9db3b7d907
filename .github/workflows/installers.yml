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
  PYTHONUTF8: "1"

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The package names the builder's libraries, so it is built on the oldest system that it should run on.
    container:
      image: debian:12
      options: --init --shm-size=1g --cap-add=IPC_LOCK
    timeout-minutes: 45
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install the tools, and the libraries that Qt links to
        run: |
          apt-get update
          apt-get install -y ca-certificates git build-essential dbus xauth xvfb fontconfig fonts-dejavu-core \
            libegl1 libgl1 libgtk-3-0 libwayland-cursor0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
      - run: uv sync --locked --group packaging
      - run: uv run pytest --quick
      - run: uv run python -m desktop.packaging
      - name: Install it, with the browser and the keyring that it recommends
        run: apt-get install -y --install-recommends ./dist/handrail_*.deb
      - name: Try it
        shell: dbus-run-session -- bash -e {0}
        run: |
          printf trial | gnome-keyring-daemon --unlock --components=secrets
          xvfb-run uv run python -m desktop.packaging.trial /usr/bin/handrail --bundle dist/*.mcpb
      - run: apt-get remove -y handrail
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.mcpb
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
      - run: uv sync --locked --group packaging
      - run: uv run pytest --quick
      - run: choco install nsis --yes --no-progress
      - name: Set up Azure Artifact Signing
        if: vars.SIGNING_ACCOUNT != ''
        env:
          ENDPOINT: ${{ vars.SIGNING_ENDPOINT }}
          ACCOUNT: ${{ vars.SIGNING_ACCOUNT }}
          CERTIFICATE_PROFILE: ${{ vars.SIGNING_PROFILE }}
        run: |
          nuget install Microsoft.ArtifactSigning.Client -Version 1.0.128 -ExcludeVersion -OutputDirectory $env:RUNNER_TEMP
          $plugIn = Get-Item "$env:RUNNER_TEMP\Microsoft.ArtifactSigning.Client\bin\x64\Azure.CodeSigning.Dlib.dll"
          @{
            Endpoint = $env:ENDPOINT
            CodeSigningAccountName = $env:ACCOUNT
            CertificateProfileName = $env:CERTIFICATE_PROFILE
          } | ConvertTo-Json | Set-Content "$env:RUNNER_TEMP\account.json"
          "HANDRAIL_SIGN_WITH=$env:RUNNER_TEMP\account.json" >> $env:GITHUB_ENV
          "HANDRAIL_SIGNING_DLIB=$($plugIn.FullName)" >> $env:GITHUB_ENV
      - run: uv run python -m desktop.packaging
        env:
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Install it
        run: |
          $setup = Start-Process (Get-Item dist\Handrail-*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          exit $setup.ExitCode
      - name: Check the signatures
        if: vars.SIGNING_ACCOUNT != ''
        run: |
          $programs = Get-Item dist\Handrail-*-setup.exe, "$env:LOCALAPPDATA\Programs\Handrail\*.exe"
          $bad = $programs | Get-AuthenticodeSignature | Where-Object Status -ne Valid
          if ($bad) { throw "Not validly signed: $($bad.Path)" }
      - name: Try it
        run: |
          $bundle = (Get-Item dist\*.mcpb).FullName
          uv run python -m desktop.packaging.trial "$env:LOCALAPPDATA\Programs\Handrail\Handrail.exe" --bundle $bundle
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*.mcpb
          if-no-files-found: error

  macos:
    # Apple silicon only, since cryptography has no wheel for Intel. The wheels, not the runner, set the oldest macOS.
    runs-on: macos-15
    timeout-minutes: 75
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
      - run: uv sync --locked --group packaging
      - run: uv run pytest --quick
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
      - name: Install it
        run: |
          hdiutil attach dist/Handrail-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Handrail.app" /Applications/Handrail.app
          hdiutil detach "$RUNNER_TEMP/volume"
      - name: Ask Gatekeeper
        if: env.HANDRAIL_NOTARY_PROFILE != ''
        run: spctl --assess --type execute --verbose /Applications/Handrail.app
      - name: Try it
        run: uv run python -m desktop.packaging.trial /Applications/Handrail.app/Contents/MacOS/handrail --bundle dist/*.mcpb
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: |
            dist/*.dmg
            dist/*.mcpb
          if-no-files-found: error
