package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.assets.Asset;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/**
 * A line about the selection: its name, its facts and what a plugin adds. It is always there, and
 * as high, so that selecting moves no tile. Its tooltip has the picture and the facts in full.
 */
final class AssetCard extends HBox {
  private final CurrentProject currentProject;
  private final EditorAssets editorAssets;

  private final Thumbnails thumbnails;
  private final ExtensionPoint<AssetPreview> previews;

  private final Label name = Ui.label("");
  private final Label facts = Ui.grow(Ui.label("", "muted"));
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

    getStyleClass().add("line");
    setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(name, facts);
    setPrefWidth(0);
    name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    facts.setPrefWidth(0);
    facts.setOnMouseEntered(_ -> explain(facts));
    name.setOnMouseEntered(_ -> explain(name));
    Ui.follow(this::refresh, active.changed);
    Ui.onChange(this::choosePreview, previews.changed);
  }

  /** {@code shown} is how many files and folders there are to choose from. */
  void show(List<Asset> chosen, int shown) {
    String selected =
        chosen.size() == 1 && !chosen.getFirst().isFolder() ? chosen.getFirst().path() : "";
    name.setText(
        switch (chosen.size()) {
          case 0 -> Ui.count(shown, "item");
          case 1 -> Ids.last(chosen.getFirst().path());
          default -> Ui.count(chosen.size(), "item") + " selected";
        });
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

  private void explain(Label label) {
    Tooltip tooltip = Ui.tooltip((path + "\n" + facts.getText()).strip());
    tooltip.setGraphic(new ImageView(thumbnails.of(path)));
    tooltip.setContentDisplay(ContentDisplay.TOP);
    label.setTooltip(path.isEmpty() ? null : tooltip);
  }

  private void choosePreview() {
    if (preview != null) {
      preview.select("");
      getChildren().remove(preview.control());
    }
    preview = previews.all().stream().filter(each -> each.accepts(path)).findFirst().orElse(null);
    if (preview != null) {
      preview.select(path);
      getChildren().addFirst(preview.control());
    }
    refresh();
  }

  private void refresh() {
    Class<?> type = currentProject.get().assets().typeOf(path);
    AssetCache assetCache = editorAssets.assetCache();
    Object content = type == null ? null : assetCache.get(type, path);

    if (preview != null) {
      Ui.show(preview.control(), content != null);
    }

    facts.setText(
        preview != null && content != null
            ? preview.describe(content)
            : switch (content) {
              case Bitmap image -> image.width() + " × " + image.height();
              case Model model -> describe(model);
              case null, default ->
                  type == null || content != null
                      ? ""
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
            : "  ·  Clips: "
                + model.clips().stream().map(Clip::name).collect(Collectors.joining(", ")));
  }
}
