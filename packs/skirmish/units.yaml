rifle-squad:
  name: Rifle Squad
  stats: { resolve: 2, hp: 6, aim: 3, move: 5 }
  weapons: [rifles]
  notes: Holds ground and sees off other infantry.
tank-stalkers:
  name: Tank Stalkers
  stats: { resolve: 2, hp: 3, aim: 3, move: 5 }
  weapons: [shoulder-rocket]
  notes: Wait in Cover for a flank to go by.
gun-team:
  name: Gun Team
  stats: { resolve: 2, hp: 3, aim: 4, move: 3 }
  weapons: [autocannon]
  notes: A vehicle's gun without the vehicle.
sappers:
  name: Sappers
  stats: { resolve: 3, hp: 4, aim: 4, move: 6 }
  weapons: [demolition-charge]
  notes: Can wreck anything that they can touch.
