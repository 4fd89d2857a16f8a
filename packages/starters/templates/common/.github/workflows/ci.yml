name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  game:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm install
      - run: npm test
      - run: npm run build
      # Crashes, NaN, and rules that are not deterministic.
      - run: npm run check -- --format github
      # A bot wins each level, or the job fails.
      - run: npm run playtest -- --format github
