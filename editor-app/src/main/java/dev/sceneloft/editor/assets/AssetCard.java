package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The selected asset, larger: its picture and its facts, and what a plugin adds. */
final class AssetCard extends HBox {
  private final CurrentProject currentProject;
  private final EditorAssets editorAssets;

  private final Thumbnails thumbnails;
  private final ExtensionPoint<AssetPreview> previews;

  private final ImageView picture = Thumbnails.view(null, 72);
  private final Label facts = Ui.grow(Ui.paragraph("", "muted"));
  private @Nullable AssetPreview preview;
  private String path = "";

  AssetCard(
      CurrentProject currentProject,
      ActiveScene active,
      EditorAssets editorAssets,
      Thumbnails thumbnails,
      ExtensionPoint<AssetPreview> previews) {
    this.previews = previews;
    this.currentProject = currentProject;
    this.editorAssets = editorAssets;

    this.thumbnails = thumbnails;
    setId("asset-card");

    getStyleClass().add("strip");
    setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(picture, facts);
    Ui.follow(this::refresh, thumbnails.changed, active.changed);
    Ui.onChange(this::choosePreview, previews.changed);
  }

  void show(String selected) {
    if (!selected.equals(path)) {
      path = selected;
      choosePreview();
    }
  }

  /** Lets the selected file's preview open it. False if it has none. */
  boolean open() {
    if (preview != null) {
      preview.open();
    }
    return preview != null;
  }

  private void choosePreview() {
    if (preview != null) {
      preview.select("");
      getChildren().remove(preview.control());
    }
    preview = previews.all().stream().filter(each -> each.accepts(path)).findFirst().orElse(null);
    if (preview != null) {
      preview.select(path);
      getChildren().add(1, preview.control());
    }
    refresh();
  }

  private void refresh() {
    Class<?> type = currentProject.get().assets().typeOf(path);
    AssetCache assetCache = editorAssets.assetCache();
    Object content = type == null ? null : assetCache.get(type, path);
    picture.setImage(thumbnails.of(path));
    Ui.show(picture, picture.getImage() != null);
    if (preview != null) {
      Ui.show(preview.control(), content != null);
    }
    Ui.show(this, type != null || picture.getImage() != null);
    facts.setText(
        preview != null && content != null
            ? preview.describe(content)
            : switch (content) {
              case Bitmap image -> image.width() + " × " + image.height();
              case Model model -> describe(model);
              case null, default ->
                  type == null || content != null
                      ? Project.stem(path)
                      : assetCache.awaits(type, path)
                          ? "Loading…"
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
