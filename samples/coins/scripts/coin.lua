-- Spins, and adds to the score when the player touches it.
function update(node, dt)
  node.yaw = node.yaw + 3 * dt
end

function onTriggerEnter(node, other)
  local session = findScript("session")
  if session and other:hasTag("player") then
    session.collect()
    audio.play("sounds/coin.wav", { volume = 0.6 })
    destroy(node)
  end
end
