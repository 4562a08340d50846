name: Judge
on: push
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Fetch tilejudge.jar
        env:
          JAR_URL: ${{ vars.TILEJUDGE_JAR_URL }}
        run: curl -fsSL -o "$RUNNER_TEMP/tilejudge.jar" "${JAR_URL:?set the Actions variable TILEJUDGE_JAR_URL}"
      - run: java -jar "$RUNNER_TEMP/tilejudge.jar" judge .
