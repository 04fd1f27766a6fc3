-- Carries riders to and fro, with a rest at each end.
defaults = {
  travel = vec3(0, 0, -6), -- From where it starts to the far end.
  seconds = 8, -- For the round trip.
}

local home
local age = 0

function fixedUpdate(node, dt)
  home, age = home or node.pos, age + dt
  local swing = 0.5 - 0.75 * math.cos(2 * math.pi * age / params.seconds)
  node.pos = home + params.travel * math.max(0, math.min(1, swing))
end
