name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  package:
    needs: check
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -Dquick -DskipTests -pl snake-cli -am package
      - name: Check that the tag is the version in pom.xml
        run: java -jar snake-cli/target/snake.jar --version | tr -d '\r' | grep -- " ${GITHUB_REF_NAME#v}\$"
      - run: packaging/build
      - if: runner.os == 'Linux'
        run: cp snake-cli/target/snake.jar target/packages/
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: target/packages/
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum snake* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes snake* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
