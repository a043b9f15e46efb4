# hull: [across, nose to tail]. seats: "role exposure", in order. weapons: the facings each fires out of.
saloon:
  name: Family Saloon
  side: neutral
  hull: [2, 4]
  stats: { handling: 4, speed: 5, structure: 5, armor: 2 }
  seats: [pilot protected, passenger protected, passenger protected, passenger protected]
  notes: Parked on every street, and usually the first thing to be thrown.
pickup:
  name: Pickup Truck
  side: neutral
  hull: [2, 4]
  stats: { handling: 3, speed: 5, structure: 7, armor: 2 }
  seats: [pilot protected, passenger protected, passenger exposed, passenger exposed]
  notes: Two ride in the cab and two in the open bed.
courier-bike:
  name: Courier Bike
  side: neutral
  hull: [1, 2]
  stats: { handling: 8, speed: 6, structure: 3, armor: 0 }
  seats: [pilot exposed, passenger exposed]
  notes: As hard to hit as its rider is good. One hit is all it takes.
city-bus:
  name: City Bus
  side: neutral
  hull: [2, 7]
  stats: { handling: 1, speed: 4, structure: 9, armor: 2 }
  seats:
    [
      pilot protected,
      passenger protected,
      passenger protected,
      passenger protected,
      passenger protected,
      passenger protected,
    ]
  notes: Too big to slam until it has been damaged, and full of people to rescue.
fuel-tanker:
  name: Fuel Tanker
  side: neutral
  hull: [2, 7]
  stats: { handling: 1, speed: 4, structure: 8, armor: 3 }
  seats: [pilot protected, passenger protected]
  notes: One point of damage takes it below Structure 8. After that, mind where it is heading.
bullion-van:
  name: Bullion Van
  side: neutral
  hull: [2, 4]
  stats: { handling: 2, speed: 4, structure: 10, armor: 6 }
  seats: [pilot protected, passenger protected, passenger concealed, passenger concealed]
  notes: The thing being stolen. Draining weapons are the way in.
patrol-cruiser:
  name: Patrol Cruiser
  side: friendly
  hull: [2, 4]
  stats: { handling: 5, speed: 6, structure: 6, armor: 3, crewLevel: 4 }
  seats: [pilot protected, passenger protected, passenger protected]
  notes: Arrives with a trained crew, who drive it when no character does.
nightjar:
  name: The Nightjar
  side: friendly
  hull: [2, 4]
  stats: { handling: 7, speed: 7, structure: 9, armor: 4, crewLevel: null }
  seats: [pilot protected, gunner protected, passenger exposed]
  weapons: { pulse-cannon: turret, harpoon: [front] }
  notes: The heroes' pursuit car. It has no crew, so it defends at 0 until somebody takes the wheel.
skylark:
  name: The Skylark
  side: friendly
  hull: [4, 4]
  stats: { handling: 6, speed: 9, structure: 7, armor: 3, crewLevel: 4 }
  seats: [pilot protected, gunner protected, passenger concealed, passenger concealed]
  weapons: { micro-missiles: [front], water-cannon: turret }
  notes: The team's jump jet, with an autopilot. Raise its elevation to fly.
redline:
  name: Redline Getaway Car
  side: hostile
  hull: [2, 4]
  stats: { handling: 6, speed: 7, structure: 7, armor: 3 }
  seats: [pilot protected, gunner exposed, passenger protected]
  weapons: { wheel-scythes: [right, left], rust-ray: [rear, right, left] }
  notes: All engine. Light enough to slam from the first hit.
iron-boar:
  name: Iron Boar Ram Truck
  side: hostile
  hull: [3, 5]
  stats: { handling: 2, speed: 6, structure: 12, armor: 5 }
  seats: [pilot protected, gunner exposed, passenger concealed, passenger concealed]
  weapons: { roof-gun: turret }
  notes: Built to charge. It goes through brick more often than not.
undertaker:
  name: Undertaker Drill Tank
  side: hostile
  hull: [2, 5]
  stats: { handling: 2, speed: 2, structure: 11, armor: 7 }
  seats: [pilot concealed, gunner concealed, passenger concealed]
  weapons: { rock-drill: [front] }
  notes: Nobody inside can be targeted, and little gets through its Armor. Try a Called Shot.
