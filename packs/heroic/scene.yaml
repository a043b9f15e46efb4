# Everything is in grid spaces from the top left. A token's "at" is its centre, and "riders" fill its seats in order.
name: "Heroic: Chase on Meridian Avenue"
map: meridian-avenue
size: [36, 24]
grid: { distance: 1, units: m }
walls:
  - { name: Bank, material: 6, box: [0, 0, 11, 5] }
  - { name: Offices, material: 5, box: [11, 0, 8, 5] }
  - { name: Apartments, material: 4, box: [29, 0, 7, 5] }
  - { name: Warehouse, material: 4, box: [0, 19, 9, 5] }
  - { name: Diner, material: 3, box: [29, 19, 7, 5] }
  - { name: Fountain, material: 6, low: true, ring: [14, 21.3, 1.6] }
  - { name: News stand, material: 2, box: [15, 5.3, 2.5, 1.3] }
  - { name: Concrete barrier, material: 5, low: true, line: [[33, 7.3], [33, 11.5]] }
  - { name: Roadworks fence, material: 2, low: true, line: [[36, 13.5], [32, 13.5], [32, 16.8]] }
cover:
  - { name: Hedges, cover: 1, box: [9.4, 19, 2, 4.6] }
  - { name: Market stalls, cover: 1, box: [16.6, 19, 2.4, 4.6] }
  - { name: Roadworks, cover: 2, box: [32, 13.5, 4, 3.3] }
tokens:
  - { actor: nightjar, at: [10, 14], rotation: 270 }
  - { actor: switchback, at: [11.5, 16.5] }
  - { actor: lady-lodestone, at: [14.5, 11.5] }
  - { actor: big-ballast, at: [13.5, 17.5] }
  - { actor: redline, at: [22, 14], rotation: 270, riders: [madame-misfire, doctor-gridlock] }
  - { actor: iron-boar, at: [26.5, 9.5], rotation: 255, riders: [scrapjaw] }
  - { actor: bullion-van, at: [6, 8], rotation: 100 }
  - { actor: saloon, at: [26, 20], rotation: 180 }
  - { actor: city-bus, at: [22, 3.5], rotation: 0 }
