rules:
  secrets-outside-env:
    # The secret is the caller's to pass. A called workflow cannot know the caller's environments.
    ignore: [e2e.yml]
