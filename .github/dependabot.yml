version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /actions/node]
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
