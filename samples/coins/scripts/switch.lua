-- Opens its door when the player steps on it.
defaults = {
  door = scriptref("door", { required = true }), -- What it opens.
  plate = componentref("Mesh"), -- What turns green.
}

function onTriggerEnter(_, other)
  if params.door and other:hasTag("player") then
    params.door.open()
    if params.plate then params.plate.color = color(0.3, 0.9, 0.4) end
  end
end
