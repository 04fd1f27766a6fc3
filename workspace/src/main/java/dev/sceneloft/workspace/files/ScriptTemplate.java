package dev.sceneloft.workspace.files;

/** What a new script starts as. */
public enum ScriptTemplate {
  SPIN(
      "Turn every frame",
      """
      defaults = {
        speed = 1, -- Radians a second.
      }

      function update(node, dt)
        node.yaw = node.yaw + params.speed * dt
      end
      """),
  FOLLOW(
      "Follow a wired node",
      """
      defaults = {
        target = noderef({ required = true }), -- The node to follow.
        speed = 2, -- Metres a second.
      }

      function update(node, dt)
        if params.target then
          node:moveTowards(params.target, params.speed * dt)
        end
      end
      """),
  TRIGGER(
      "React to a trigger",
      """
      function onTriggerEnter(node, other)
        log(other.name .. " entered " .. node.name)
      end
      """),
  BUTTON(
      "React to a HUD button",
      """
      function clicked(node)
        log(node.name .. " was clicked")
      end
      """),
  MODULE(
      "A module for require",
      """
      local M = {}

      return M
      """),
  EMPTY(
      "Empty hooks",
      """
      function start(node)
      end

      function update(node, dt)
      end
      """);

  private final String title;
  private final String source;

  ScriptTemplate(String title, String source) {
    this.title = title;
    this.source = source;
  }

  public String title() {
    return title;
  }

  public String source() {
    return source;
  }
}
