-- Leads to the next level, or ends the run.
defaults = {
  leadsTo = "", -- A scene's name. Empty wins the game.
}

function start()
  if params.leadsTo ~= "" then scene.preload(params.leadsTo) end
end

function onTriggerEnter(_, other)
  local session = findScript("session")
  if not (session and other:hasTag("player")) then return end
  audio.play("sounds/jingle.wav", { volume = 0.7 })
  if params.leadsTo == "" then session.finish("You won") else scene.load(params.leadsTo) end
end
