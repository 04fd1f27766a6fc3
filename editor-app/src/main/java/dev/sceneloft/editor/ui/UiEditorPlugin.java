package dev.sceneloft.editor.ui;

import dev.sceneloft.editor.inspector.InspectorExtensions;
import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.UiLayer;
import dev.sceneloft.runtime.ui.UiSlider;
import java.util.stream.Stream;

/** Registers the HUD's icons, and its tool for the Game view. */
public final class UiEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    Stream.of(UiLayer.TYPE, UiElement.TYPE, UiSlider.TYPE)
        .forEach(type -> {
          registrar.addIcon(type, Icon.HUD);
          registrar.addPlacelessComponent(type);
        });
    registrar.addInspectorWidget(
        UiElement.TYPE,
        InspectorExtensions.Position.ABOVE_FIELDS,
        section -> section.addNote("The HUD is seen, and moved, in the Game view."));
    registrar.addGameViewTool(new HudTool(registrar.workspace().active()));
  }
}
