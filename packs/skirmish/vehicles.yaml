# hull: [across, nose to tail]. armour: each facing's Shield modifier. weapons: the facings each fires out of.
# A vehicle that names no systems has Weapons at the front, Drive on both sides and Core at the rear.
bulwark:
  name: Bulwark Battle Tank
  hull: [2, 3]
  stats: { shield: 6, resolve: 3, hp: 3, aim: 4, move: 7 }
  armour: { front: 1, rear: -2 }
  weapons: { battle-cannon: turret, machine-gun: [front] }
  notes: The all-rounder. Its turret hits as hard behind as ahead, so keep the nose to the biggest gun.
longspur:
  name: Longspur Tank Destroyer
  hull: [2, 4]
  stats: { shield: 4, resolve: 3, hp: 3, aim: 4, move: 5 }
  armour: { front: 4, rear: -1 }
  weapons: { lance-gun: [front] }
  notes: A gun with a wall in front of it. It has no answer to anything that gets round the side.
drover:
  name: Drover Troop Carrier
  hull: [2, 3]
  stats: { shield: 5, resolve: 3, hp: 4, aim: 3, move: 10 }
  armour: { rear: -1 }
  weapons: { autocannon: turret }
  notes: Eight wheels and a lot of empty space. Quick to reach an objective and slow to die on it.
skitter:
  name: Skitter Scout Car
  hull: [1, 2]
  stats: { shield: 4, resolve: 2, hp: 2, aim: 5, move: 13 }
  armour: { front: 1 }
  weapons: { autocannon: turret }
  notes: The best gunner on the field, behind very little armour.
hailstone:
  name: Hailstone Rocket Truck
  hull: [2, 3]
  stats: { shield: 3, resolve: 2, hp: 2, aim: 2, move: 8 }
  armour: { front: 1 }
  systems:
    cab: { name: Cab, facings: [front], minor: { aim: 1 }, major: { aim: 1, move: 4 } }
    wheels: { name: Wheels, facings: [right, left], minor: { move: 2 }, major: { move: 5 } }
    magazine: { name: Magazine, facings: [rear], minor: { resolve: 1 }, major: { resolve: 2 } }
  weapons: { rocket-rack: [front, right, left] }
  notes: Reaches the whole table. Keep it at the back, and keep its magazine further back still.
heron:
  name: Heron Walker
  hull: [2, 2]
  stats: { shield: 5, resolve: 3, hp: 3, aim: 4, move: 8 }
  armour: { front: 1, rear: -1 }
  systems:
    sensors: { name: Sensors, facings: [front], minor: { aim: 1 }, major: { aim: 2 } }
    rightLeg: { name: Right Leg, facings: [right], minor: { move: 1 }, major: { move: 4 } }
    leftLeg: { name: Left Leg, facings: [left], minor: { move: 1 }, major: { move: 4 } }
    reactor: { name: Reactor, facings: [rear], minor: { shield: 1 }, major: { shield: 2 } }
  weapons: { arc-cutter: [front, right], machine-gun: [front, left] }
  notes: Peels the Shield off a heavy tank so that the rest of the force can hurt it.
ziggurat:
  name: Ziggurat Land Fortress
  hull: [3, 4]
  stats: { shield: 7, resolve: 3, hp: 5, aim: 2, move: 3 }
  armour: { front: 1, rear: -2 }
  systems:
    bridge: { name: Bridge, facings: [front], major: { aim: 1 } }
    rightTracks: { name: Right Tracks, facings: [right], minor: { move: 1 }, major: { move: 2 } }
    leftTracks: { name: Left Tracks, facings: [left], minor: { move: 1 }, major: { move: 2 } }
    boilers: { name: Boilers, facings: [rear], minor: { shield: 1 }, major: { shield: 1, resolve: 1 } }
  weapons: { fortress-guns: [front, right, left], machine-gun: [right, left] }
  notes: The hardest thing to kill and the easiest to walk away from. None of its guns points backwards.
sirocco:
  name: Sirocco Hover Tank
  hull: [2, 3]
  stats: { shield: 5, resolve: 3, hp: 3, aim: 4, move: 12 }
  systems:
    emitter: { name: Emitter, facings: [front], minor: { aim: 1 }, major: { aim: 2 } }
    fans: { name: Lift Fans, facings: [right, left, rear], minor: { move: 3 }, major: { move: 6, shield: 1 } }
  weapons: { pulse-beam: turret }
  notes: The same thin armour all round, and fast enough to choose which side of the enemy it sees.
kiln:
  name: Kiln Flame Tank
  hull: [2, 3]
  stats: { shield: 6, resolve: 3, hp: 3, aim: 4, move: 6 }
  armour: { front: 1, rear: -3 }
  systems:
    nozzle: { name: Nozzle, facings: [front], major: { aim: 2 } }
    tracks: { name: Tracks, facings: [right, left], minor: { move: 1 }, major: { move: 3 } }
    fuel: { name: Fuel Tanks, facings: [rear], minor: { resolve: 1 }, major: { shield: 1, resolve: 2 } }
  weapons: { flame-projector: [front] }
  notes: Clears infantry out of ruins. The fuel is carried outside, at the back.
thresher:
  name: Thresher Flak Half-track
  hull: [2, 3]
  stats: { shield: 4, resolve: 3, hp: 3, aim: 4, move: 8 }
  armour: { front: 1, rear: -1 }
  weapons: { quad-flak: turret }
  notes: The end of any scout car. It cannot dent a tank except from behind.
dust-devil:
  name: Dust Devil Buggy
  hull: [1, 2]
  stats: { shield: 3, resolve: 2, hp: 2, aim: 4, move: 16 }
  weapons: { seeker-missile: [front], machine-gun: turret }
  notes: Gets behind a tank in one move and fires one missile. It needs to be the right tank.
mattock:
  name: Mattock Siege Engine
  hull: [2, 3]
  stats: { shield: 6, resolve: 3, hp: 3, aim: 3, move: 4 }
  armour: { front: 3, rear: -2 }
  weapons: { siege-mortar: [front] }
  notes: Nothing has a thicker nose or a heavier shell. It has to crawl into range first.
