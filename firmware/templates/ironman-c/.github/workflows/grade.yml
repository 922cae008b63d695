# Marks each push. The points are on the run's summary page, and report.html has the screens.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends gcc-arm-none-eabi
      - run: npm install --ignore-scripts
      - name: Mark it
        run: npx boostercade grade rubric . --build --html report.html > marks.txt
      - name: Show the marks
        run: sed 's/^/    /' marks.txt | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: report.html
      - name: Pass with full marks
        run: |
          tail -n 1 marks.txt | grep -E ': ([0-9.]+) of \1 points$'
