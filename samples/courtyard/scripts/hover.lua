-- Spins a node and floats it up and down.
defaults = {
  spin = 1.2, -- Radians a second.
  height = 0.15, -- How far it floats, in metres.
}

local rest

function start(node)
  rest = node.y
end

function update(node, dt)
  node.yaw = node.yaw + params.spin * dt
  node.y = rest + params.height * math.sin(2 * time)
end
