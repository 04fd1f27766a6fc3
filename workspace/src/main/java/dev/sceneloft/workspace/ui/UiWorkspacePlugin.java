package dev.sceneloft.workspace.ui;

import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.UiLayer;
import dev.sceneloft.runtime.ui.UiSlider;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;
import java.util.stream.Stream;

/** Registers the presets of the HUD. */
public final class UiWorkspacePlugin implements WorkspacePlugin {
  private static final Fields LABEL = Fields.of("text", Value.of("Text"));
  private static final Fields PANEL = Fields.of("panel", Value.of(0.85));

  @Override
  public void register(WorkspaceRegistrar registrar) {
    Stream.of(
            Preset.of("HUD Layer", UiLayer.TYPE),
            element("HUD Text", LABEL),
            element("HUD Button", LABEL.merge(PANEL).with("button", Value.of(true))),
            element("HUD Bar", PANEL).with(UiSlider.TYPE, Fields.EMPTY))
        .forEach(preset -> registrar.addPreset(AddMenu.Group.UI, preset));
    Stream.of(UiLayer.TYPE, UiElement.TYPE, UiSlider.TYPE)
        .forEach(registrar::addScreenSpaceComponent);
  }

  private static Preset element(String name, Fields fields) {
    return new Preset(name, Fields.of(UiElement.TYPE.name(), fields));
  }
}
