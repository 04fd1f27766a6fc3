package dev.sceneloft.editor.animation;

import dev.sceneloft.editor.inspector.ComponentSection;
import dev.sceneloft.editor.inspector.InspectorExtensions;
import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.animation.Animator;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.EditorAssets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** Registers the Animator's icon and its clip chooser. */
public final class AnimationEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    EditorAssets assets = registrar.workspace().editorAssets();
    registrar.addIcon(Animator.TYPE, Icon.CLIP);
    registrar.addInspectorWidget(
        Animator.TYPE,
        InspectorExtensions.Position.BELOW_FIELDS,
        section -> {
          Button button = Ui.button("Choose Clip…", () -> {});
          button.setId("choose-clip");
          button.setOnAction(_ ->
              Picker.show(
                  button,
                  "Search clips",
                  "Its model has no such clip.",
                  () -> clips(section, assets.assetCache())));
          section.addRow(button);
        });
  }

  private static Stream<Picker.Choice> clips(
      ComponentSection<Animator> section, AssetCache assets) {
    Model model = assets.get(Model.class, section.component().modelIn(section.node().components()));
    List<Clip> clips = model == null ? List.of() : model.clips();
    return clips.stream()
        .map(clip ->
            new Picker.Choice(
                Icon.PLAY, clip.name(), () -> section.bind("clip").set(Value.of(clip.name()))));
  }
}
