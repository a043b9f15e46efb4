# Everything is in grid spaces from the top left. A token's "at" is its centre.
name: "Skirmish: Tallow Crossing"
map: tallow-crossing
size: [32, 22]
grid: { distance: 1, units: in }
walls:
  - { name: Grain store, material: 4, box: [13, 2, 5, 4] }
  - { name: Farmhouse, material: 4, box: [15, 16, 4, 3] }
  - { name: Silo, material: 5, ring: [19.6, 3.2, 1.1] }
  - { name: North crag, material: 6, ring: [27.5, 2.4, 1.6] }
  - { name: South crag, material: 6, ring: [3.5, 19.4, 1.6] }
  - { name: West ruin, material: 4, low: true, line: [[8, 5], [8, 2], [11, 2]] }
  - { name: East ruin, material: 4, low: true, line: [[24, 17], [24, 20], [21, 20]] }
cover:
  - { name: West ruin, cover: 2, box: [8, 2, 3, 3] }
  - { name: East ruin, cover: 2, box: [21, 17, 3, 3] }
  - { name: Orchard, cover: 1, box: [7, 15, 6, 5] }
  - { name: Wheat field, cover: 1, box: [21, 4.5, 5, 3.5] }
  - { name: Crater, cover: 1, ring: [15.5, 8, 1.3] }
tokens:
  - { actor: bulwark, side: friendly, at: [10, 11.5], rotation: 270 }
  - { actor: longspur, side: friendly, at: [4, 8], rotation: 270 }
  - { actor: skitter, side: friendly, at: [11.5, 8], rotation: 285 }
  - { actor: heron, side: friendly, at: [5, 14], rotation: 270 }
  - { actor: tank-stalkers, side: friendly, at: [9.5, 3.5] }
  - { actor: rifle-squad, side: friendly, at: [10.5, 16.5] }
  - { actor: thresher, side: hostile, at: [20, 11.5], rotation: 30 }
  - { actor: ziggurat, side: hostile, at: [28.5, 11], rotation: 90 }
  - { actor: sirocco, side: hostile, at: [24, 6.5], rotation: 75 }
  - { actor: dust-devil, side: hostile, at: [27.5, 17], rotation: 105 }
  - { actor: gun-team, side: hostile, at: [22.5, 18.5] }
