# How a survivors world uses schematics. All are given by the game's description.
format: 1
kind: ruleset
mode: structures
name: Standard

loot:                      # each chest block rolls alone; one that is neither of these is removed
  rare: {chance: 20, luck: 5, shards: 15}
  legendary: {chance: 10, luck: 10, shards: 15}
  found_in: [tower, wall, tree]

cells:                     # blocks across the square that holds one of each; a chunk is 16
  tower: 160
  wall: 160
  tree: 64
  vase: 64
  chest: 96
  shrine: 160
  hourglass: 256
  portal: 512
  blood_altar: 512
  magnet_shrine: 288
  time_stop_shrine: 352
