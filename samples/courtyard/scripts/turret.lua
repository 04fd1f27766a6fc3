-- Swings the turret's head round to face whatever is wired to it.
defaults = {
  target = noderef({ required = true }), -- What to track.
  head = noderef({ required = true }), -- The part that turns.
  turnSpeed = 2.5, -- Radians a second.
}

function update(node, dt)
  if params.target and params.head then
    params.head:turnTowards(params.target, params.turnSpeed * dt)
  end
end
