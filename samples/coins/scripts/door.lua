-- Sinks into the ground when another script opens it.
defaults = {
  seconds = 0.8, -- How long it takes.
}

local opened = false

function open()
  if opened then return end
  opened = true
  local top, depth = node.y, node.scale_y + 0.05
  tween(params.seconds, function(t) node.y = top - depth * t end, "inOut")
end
