packages:
  - packages/*
  - apps/*

# Lets `npx pnpm dev` and `npx pnpm test` install by themselves on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true
  msgpackr-extract: false

# Newer majors of chevrotain, commander, fast-check, tsup, vitest and changesets need Node 22.
catalog:
  "@exodus/bytes": ^1.16.0
  "@fontsource/fredoka": ^5.3.1
  chevrotain: ^11.2.0
  commander: ^14.0.3
  excalibur: ^1.0.1
  preact: ^11.3.0
  vite: ^8.4.5
  zod: ^4.6.7

permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false
