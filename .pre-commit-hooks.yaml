- id: gridcade-validate
  name: gridcade validate
  description: Report every error and warning in levels and maps.
  entry: gridcade validate
  language: node
  files: (?i)\.(tdl|ehm)$
  require_serial: true
- id: gridcade-fmt
  name: gridcade fmt
  description: Rewrite levels in canonical form.
  entry: gridcade fmt
  language: node
  files: (?i)\.tdl$
  require_serial: true
- id: gridcade-playtest
  name: gridcade playtest
  description: Fail when the bot finds no win on a level or a map.
  entry: gridcade playtest
  language: node
  files: (?i)\.(tdl|ehm)$
