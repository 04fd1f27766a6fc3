package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.open.Scenes;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;

/** The way from a scene down to the prefab that is being edited. A click goes back up. */
final class Breadcrumb extends HBox {
  private final Scenes scenes;
  private List<String> shown = List.of();

  Breadcrumb(ActiveScene active, Scenes scenes) {
    this.scenes = scenes;
    setId("breadcrumb");
    setAlignment(Pos.CENTER_LEFT);
    Ui.follow(this::refresh, active.changed);
  }

  private void refresh() {
    List<Document> trail = scenes.trail();
    List<String> titles =
        trail.size() > 1 ? trail.stream().map(Document::title).toList() : List.of();
    if (!titles.equals(shown)) {
      shown = titles;
      getChildren().clear();
      for (int i = 0; i < titles.size() - 1; i++) {
        int step = i;
        Hyperlink link = new Hyperlink(Project.stem(titles.get(i)));
        link.setMnemonicParsing(false);
        link.setOnAction(_ -> scenes.activate(scenes.trail().get(step)));
        getChildren().addAll(link, Icon.COLLAPSED.view());
      }
      if (!titles.isEmpty()) {
        getChildren().add(Ui.label(Project.stem(titles.getLast()), "section-title"));
      }
    }
  }
}
