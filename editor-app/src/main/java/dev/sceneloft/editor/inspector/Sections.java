package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A form's sections, each with a header that folds it. */
final class Sections {
  private final SectionFolds folds;
  private final List<String> keys = new ArrayList<>();

  Sections(SectionFolds folds) {
    this.folds = folds;
  }

  /** Sections with the same key fold together, in every form. */
  FieldEditor create(String key, Icon icon, Label title, Region body, Node... buttons) {
    keys.add(key);
    IconView arrow = Icon.EXPANDED.view();
    HBox grip = Ui.grow(Ui.row("section-grip", arrow, icon.view(), Ui.grow(title)));
    grip.setMaxHeight(Double.MAX_VALUE);
    grip.setOnMouseClicked(event -> {
      if (event.getButton() == MouseButton.PRIMARY) {
        folds.setFolded(List.of(key), !folds.isFolded(key));
      }
    });
    HBox header = Ui.row("section-header", grip);
    header.getChildren().addAll(buttons);
    header.setOnContextMenuRequested(event ->
        Ui.popUp(
            event,
            Ui.menuItem("Fold All", () -> foldAll(true)),
            Ui.menuItem("Unfold All", () -> foldAll(false))));
    return new FieldEditor(
        new VBox(header, body),
        () -> {
          boolean folded = folds.isFolded(key);
          arrow.show(folded ? Icon.COLLAPSED : Icon.EXPANDED);
          Ui.show(body, !folded);
        });
  }

  void foldAll(boolean folded) {
    folds.setFolded(keys, folded);
  }
}
