-- Starts a run if there is none, so that any level can be played by itself.
defaults = {
  session = prefabref({ required = true }), -- The score and the HUD.
  player = noderef({ required = true }), -- Who is put back after a fall.
}

local entrance

function start()
  entrance = params.player.pos
  if not findScript("session") then spawn(params.session) end
end

function update()
  local session = findScript("session")
  if params.player.y < -10 and session then
    params.player.pos, params.player.vel = entrance, vec3()
    session.hurt(25)
  end
end
