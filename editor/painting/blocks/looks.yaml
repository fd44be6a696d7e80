# How blocks look, by the words in their names. The patterns are those of patterns.py.

dyes:
  light_blue: 58b4e0
  light_gray: 9b9b95
  white: eceeee
  orange: ee8026
  magenta: bf4fb8
  yellow: f5c936
  lime: 7cbf2c
  pink: ee98b2
  gray: 50565c
  cyan: 1f909a
  purple: 8036b0
  blue: 3c46a6
  brown: 7a5030
  green: 587428
  red: ab302a
  black: 26262d

# Planks, bark, leaves.
woods:
  dark_oak: 553920 443220 3c7428
  pale_oak: e4d9d4 6a625e 87947f
  oak: b8925a 75593a 4f9434
  spruce: 7f5c38 4c3520 3d6a48
  birch: d5c48c dddbd2 7ba84e
  jungle: b07e5a 655028 3fa02a
  acacia: b86238 716a60 74992e
  mangrove: 823c38 5a462e 56962c
  cherry: e4b4ac 452a36 f0b0d0
  bamboo: cdb858 86983e 5e9a2c
  crimson: 7c3a56 6a2430 8e1c1c
  warped: 35807a 443c58 1c8c88
  azalea: b8925a 75593a 69963a

# The first line with a word of the name wins; "=word" must be the whole name.
# A line is: pattern, colour, then perhaps a second colour, "top:PATTERN" and "glows".
# A colour may be "dye", "planks", "bark" or "leaves", for the dye or the wood in the name.
materials:
  water bubble_column: water 3a78dc
  =lava: lava f0661a ffd04a glows
  dead_tube dead_brain dead_bubble dead_fire dead_horn: soil 86807c
  tube_coral: soil 3858d0
  brain_coral spore_blossom: soil d060a4
  bubble_coral: soil a428a4
  fire_coral: soil ac2c34
  horn_coral: soil d8c844
  command_block: crate b8886c 70503c
  structure_block jigsaw: crate 6c5c70 38303c
  fire: flames f4761c ffdc5a glows
  nether_portal: water 8a30e0 glows
  barrier =light structure_void: ghost e05a5a
  tinted_glass: stained 3a3044
  stained_glass: stained dye
  flower_pot decorated_pot: smooth 9a543c
  glass beacon: glass cfeaf4
  iron_bars chain: bars 8d9198
  =ice frosted_ice: stained 9cc0fa
  packed_ice blue_ice: smooth 8fb6f4
  slime: stained 78c860
  honey: stained f4b030
  cobweb: web e8ecee

  soul_torch soul_wall_torch soul_lantern: lamp 3d8890 a8f4fa glows
  redstone_torch redstone_wall_torch: lamp b81c10 ff6a4a glows
  sea_lantern: lamp 9cc8c0 f0fcf8 glows
  jack_o_lantern: ribs e89024 ffe070 glows
  campfire: lava 5c4028 fca838 glows
  torch lantern: lamp e08a28 ffeea0 glows
  glowstone: ore e0ac54 fff2b8 glows
  shroomlight: ore f4924a ffd898 glows
  froglight end_rod: lamp ecdcb0 fffcf0 glows
  magma: lava 70281a f47c20 glows
  redstone_lamp: lamp 66401f a87444

  coal_ore: ore stone 2a2a2e
  iron_ore: ore stone dcb296
  copper_ore: ore stone dc7c50
  gold_ore: ore stone fadc48
  redstone_ore: ore stone e81c14
  lapis_ore: ore stone 2850c8
  diamond_ore: ore stone 64ece0
  emerald_ore: ore stone 24d464
  quartz_ore: ore stone f0e8dc
  ore: ore stone c8a0e0

  dried_kelp: ribs 3a4430
  chorus_flower: crate d8bcdc 9468a0
  chorus: cobble 6c4470
  flowering_azalea: ore 69963a d884d8
  leaves =azalea: leaves leaves
  warped_wart_block: soil leaves
  wart_block: soil 8e1c1c
  bookshelf: books b8925a top:planks
  crafting_table loom cartography_table fletching_table smithing_table: crate a87c48 5a3c22
  ender_chest: crate 2c4446 16201f
  chest: crate b8822e 4c3418
  barrel composter beehive bee_nest: ribs 8c6638 4a4440 top:crate
  note_block jukebox: crate 744a32 3e2a1e
  ladder scaffolding: rungs ac8850
  sapling propagule: shrub leaves 6c5030
  =bamboo sugar_cane: reeds 80b84c
  mushroom_stem: smooth d4cec0
  red_mushroom_block: ore c83430 f4ece4
  brown_mushroom_block: smooth 9a7456
  pumpkin_stem melon_stem: blades 7ca43c
  stripped: bark planks top:rings
  birch_log: birch bark top:rings
  birch_wood: birch bark
  log stem bamboo_block: bark bark top:rings
  wood hyphae mangrove_roots: bark bark

  grass_block: turf 8a6444 6aa648 top:lawn
  podzol: turf 8a6444 6a4820 top:lawn
  mycelium: turf 8a6444 80707c top:lawn
  dirt_path grass_path: turf 8a6444 ac9050 top:lawn
  crimson_nylium: turf 7a3232 8c2a2c top:lawn
  warped_nylium: turf 7a3232 2c8474 top:lawn
  farmland: ribs 64422a 4c301c
  dirt: soil 8a6444
  mud_brick mud_bricks packed_mud: soil 96745a
  mud: soil 443e42
  moss: soil 64883a
  lily_pad dripleaf: leaves 3c8c34
  weeping_vines: strands b82420
  twisting_vines: strands 1ca890
  crimson_roots: blades d02c54
  warped_roots nether_sprouts: blades 20c4a4
  crimson_fungus: toadstool 7c3a56 e0402c
  warped_fungus: toadstool 5c4468 20c4a4
  red_mushroom: toadstool d0c4ac dc3028
  nether_wart: toadstool 6a1820 b82830
  vine vines lichen: creeper 46882e
  kelp seagrass: reeds 3c8c3c
  dead: shrub 8c7050 70583c
  wheat: blades ceb450
  hay: ribs ccaa34 9a4c24 top:soil
  poppy rose red_tulip: flower 4c8c34 dc3028
  dandelion sunflower: flower 4c8c34 fadc38
  cornflower orchid: flower 4c8c34 5490f0
  allium lilac peony pink_tulip petals: flower 4c8c34 dc98e0
  daisy bluet lily white_tulip: flower 4c8c34 f4f4ec
  tulip torchflower flower: flower 4c8c34 f08c30
  mushroom fungus: toadstool d0c4ac a87850
  grass fern pitcher carrots potatoes beetroots roots sprouts: blades 62a63e
  bush: shrub 447c3c 6c5030
  cactus: ribs 548c34 3a6a26
  melon: ribs 80ac30 4c801c
  pumpkin: ribs dc8420 b06414
  sponge: soil ccc450
  honeycomb: cobble e89c28
  cocoa: ribs a06830
  pickle zombie creeper: soil 5c8c40
  wither_skeleton dragon: soil 34303a
  skull egg cake: soil dcd8cc
  head conduit: soil b08860
  snow: smooth f4f9fc

  glazed_terracotta: glaze dye f0ead8
  terracotta: clay dye
  concrete_powder: soil dye
  concrete: smooth dye
  shulker_box: panel dye
  wool carpet bed banner candle: cloth dye
  red_sandstone: strata bc6a2c top:smooth
  red_sand: soil c06c2c
  sandstone: strata dccd98 top:smooth
  soul_sand soul_soil: soil 54402f
  sand: soil e0d4a2
  gravel: cobble 8c8682
  clay: smooth a2a8b6

  sculk: specks 1a4250 2ccad8
  crying_obsidian: specks 281848 9434ec
  end_portal_frame: turf dee0a4 3c7468 top:lawn
  obsidian respawn_anchor enchanting_table end_portal end_gateway: specks 2a2040 54407c
  ancient_debris: strata 64463c
  bedrock: cobble 505054
  netherrack: stone 803636
  red_nether: bricks 741a1e
  nether_brick nether_bricks: bricks 542c34
  blackstone: stone 443e48
  basalt: bark 55555c top:stone
  deepslate: stone 606067
  end_stone: stone dee0a4
  purpur: tiles ac80ac
  dark_prismarine: tiles 3a6454
  prismarine: stone 68aa9c
  quartz: smooth eee9e1
  calcite bone: smooth e2e0d4
  diorite: soil c6c6c6
  granite: soil a07060
  andesite: soil 989a9a
  tuff: stone 72746c
  dripstone: strata 8c7060
  amethyst: ore 8c68c8 caa4f4

  redstone_block: panel c01e10
  redstone_wire redstone: smooth c8180c
  repeater comparator: panel a8a4a2
  sticky_piston: machine 7c7c7c 84b864
  piston: machine 7c7c7c b8925a
  furnace smoker dispenser dropper observer crafter: machine 808082 303034
  hopper cauldron anvil spawner netherite: panel 4c4c52
  powered_rail: track dcb440 705434
  rail: track b0b0b4 705434
  tnt target: strata d44430 top:crate
  coal: stone 303036
  iron heavy: panel dcdee0
  gold bell light_weighted: panel f6d444
  diamond: panel 68e4dc
  emerald: panel 34cc64
  lapis: panel 2a4ca4
  oxidized: panel 54a88c
  weathered: panel 709c74
  exposed: panel a8826c
  copper lightning_rod: panel c87050
  cobblestone lever: cobble 909092
  smooth_stone lodestone: panel b0b0b2
  stone stonecutter grindstone brewing_stand: stone 939396
  brick bricks: bricks a45c48 b8aaa0
  planks sign lectern daylight_detector tripwire: planks planks

# These words change the pattern of a stone or a metal.
finishes:
  brick bricks: bricks
  tile tiles cut: tiles
  cobbled: cobble
  chiseled: crate
  pillar: ribs
  polished: panel
