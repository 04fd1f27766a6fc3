package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.OverlayPlugin;
import dev.sceneloft.runtime.world.NodeEvent;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;
import java.util.function.Consumer;
import org.luaj.vm2.LuaValue;

/** The HUD. */
public final class UiPlugin implements WorldPlugin, LuaPlugin, OverlayPlugin, DrawPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(UiLayer.TYPE, UiElement.TYPE, UiSlider.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new HudPointer();
  }

  @Override
  public void declare(LuaApi.Builder api) {
    api.componentField(
        "text: string?", "The `text` of its UiElement; nil without one.", UiElement.TYPE);
    for (NodeEvent.Pointer event : NodeEvent.Pointer.values()) {
      api.eventHook(event.eventName(), Access.LOCAL, _ -> LuaValue.NONE);
    }
  }

  @Override
  public boolean tracks(Fields components) {
    return Widget.isElement(components);
  }

  @Override
  public OverlayPlugin.Layout createOverlayLayout(Project project, Consumer<Message> messages) {
    return new HudPainter(project, messages);
  }
}
