-- Trails a target at the offset that it starts with.
defaults = {
  target = noderef({ required = true }), -- What to follow.
  rate = 3, -- Higher is tighter.
}

local offset

function lateUpdate(node, dt)
  if params.target then
    offset = offset or node.worldPos - params.target.worldPos
    node.pos = ease(node.pos, params.target.worldPos + offset, params.rate, dt)
  end
end
