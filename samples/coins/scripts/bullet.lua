-- Hurts the player, and ends at whatever it meets.
defaults = {
  damage = 15, -- Of the player's 100.
}

function start(node)
  after(3, function() destroy(node) end)
end

function onTriggerEnter(node, other)
  local session = findScript("session")
  if session and other:hasTag("player") then session.hurt(params.damage) end
  destroy(node)
end
