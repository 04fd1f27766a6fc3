package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.audio.SoundPreview;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;

/** The selected asset, larger: its picture and its facts, or a button that plays it. */
final class AssetCard extends HBox {
  private final CurrentProject currentProject;
  private final EditorAssets editorAssets;
  private final Notices notices;
  private final Thumbnails thumbnails;
  private final SoundPreview soundPreview = new SoundPreview();
  private final ImageView picture = Thumbnails.view(null, 72);
  private final Label facts = Ui.grow(Ui.paragraph("", "muted"));
  private final Button play = Ui.iconButton(Icon.PLAY, "Play or stop the sound", this::toggleSound);
  private String path = "";

  AssetCard(
      CurrentProject currentProject,
      ActiveScene active,
      EditorAssets editorAssets,
      Notices notices,
      Thumbnails thumbnails) {
    this.currentProject = currentProject;
    this.editorAssets = editorAssets;
    this.notices = notices;
    this.thumbnails = thumbnails;
    setId("asset-card");
    play.setId("play-sound");
    getStyleClass().add("strip");
    setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(picture, play, facts);
    Ui.follow(this::refresh, thumbnails.changed, active.changed);
  }

  void show(String selected) {
    if (!selected.equals(path)) {
      path = selected;
      soundPreview.stop();
      refresh();
    }
  }

  void toggleSound() {
    Sound sound = editorAssets.assetCache().get(Sound.class, path);
    if (soundPreview.isPlaying()) {
      soundPreview.stop();
    } else if (sound != null) {
      soundPreview.play(
          sound,
          heard ->
              Platform.runLater(() -> {
                showPlaying(false);
                if (!heard) {
                  notices.tell("There is no sound device");
                }
              }));
      showPlaying(true);
    }
  }

  private void showPlaying(boolean playing) {
    play.setGraphic((playing ? Icon.STOP : Icon.PLAY).view());
  }

  private void refresh() {
    Class<?> type = currentProject.get().media().typeOf(path);
    AssetCache assetCache = editorAssets.assetCache();
    Object content = type == null ? null : assetCache.get(type, path);
    picture.setImage(thumbnails.of(path));
    Ui.show(picture, picture.getImage() != null);
    Ui.show(play, content instanceof Sound);
    Ui.show(this, type != null || picture.getImage() != null);
    facts.setText(
        switch (content) {
          case Sound sound ->
              "%s s, %d Hz"
                  .formatted(NumberEntry.show(Numbers.round(sound.seconds(), 2)), sound.rate());
          case Bitmap image -> image.width() + " × " + image.height();
          case Model model -> describe(model);
          case null, default ->
              type == null || content != null
                  ? Project.stem(path)
                  : assetCache.awaits(type, path)
                      ? "Reading…"
                      : "It cannot be used; Problems says why.";
        });
  }

  private static String describe(Model model) {
    long corners =
        model.nodes().stream()
            .flatMap(node -> node.parts().stream())
            .mapToLong(part -> part.geometry().indices().length)
            .sum();
    return String.format(Locale.ROOT, "%,d triangles", corners / 3)
        + (model.clips().isEmpty()
            ? ""
            : "\nClips: "
                + model.clips().stream().map(Clip::name).collect(Collectors.joining(", ")));
  }
}
