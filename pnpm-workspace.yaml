packages:
  - packages/*
  - apps/*

engineStrict: true
# Without this, an install with no terminal can stop at a prompt.
confirmModulesPurge: false
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
  - unrs-resolver
