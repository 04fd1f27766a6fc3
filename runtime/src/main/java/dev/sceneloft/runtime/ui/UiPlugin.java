package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** The HUD. */
public final class UiPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(UiLayer.TYPE, UiElement.TYPE, UiSlider.TYPE);
  }
}
