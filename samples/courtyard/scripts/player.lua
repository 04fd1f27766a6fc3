-- Walks with WASD or the arrow keys, and hops with Space.
defaults = {
  speed = 5, -- Metres a second.
  hop = 6, -- Upward speed at the start of a hop.
  limit = 8.5, -- How far from the middle the walls are.
}

local ground, rise = 0, 0

local function clamp(value)
  return math.max(-params.limit, math.min(params.limit, value))
end

function start(node)
  ground = node.y
  log("WASD or the arrow keys to walk, Space to hop")
end

function update(node, dt)
  local heading = vec3(
    input.axis("a", "d") + input.axis("left", "right"),
    0,
    input.axis("w", "s") + input.axis("up", "down")
  ):normalized()
  node:turnTowards(heading, 12 * dt)
  node.x = clamp(node.x + heading.x * params.speed * dt)
  node.z = clamp(node.z + heading.z * params.speed * dt)

  if input.pressed("space") and node.y <= ground then
    rise = params.hop
  end
  node.y = math.max(ground, node.y + rise * dt)
  rise = node.y > ground and rise - 18 * dt or 0
end
