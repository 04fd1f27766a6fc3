package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The parts of a form that come and go with what is known about its node: problems and users. */
final class Notes {
  private static final int MAX_SHOWN = 20;

  private record User(int slot, Icon icon, String text) {}

  private final ActiveScene active;
  private final Analysis analysis;
  private final Icons icons;

  Notes(ActiveScene active, Analysis analysis, Icons icons) {
    this.active = active;
    this.analysis = analysis;
    this.icons = icons;
  }

  FieldEditor problems(Form form) {
    return list(
        "form-notes",
        () -> analysis.byNode().getOrDefault(form.lead().id(), List.of()),
        problem ->
            Ui.row(
                "note",
                Ui.iconOf(problem.level()).view(),
                Ui.grow(Ui.paragraph(problem.text(), "muted"))));
  }

  /** The nodes that point at the lead. A click selects one. */
  FieldEditor users(Form form) {

    FieldEditor list =
        list(
            "stack",
            () ->
                analysis
                    .links()
                    .filter(link -> link.target() == form.nodes().lead())
                    .map(link -> {
                      NodeData holder = active.tree().data(link.holder());
                      return new User(
                          link.holder(),
                          icons.ofNode(holder),
                          holder.name() + "  ·  " + link.label());
                    })
                    .toList(),
            user -> {
              Label label = Ui.grow(Ui.label(user.text(), "user"));
              label.setGraphic(user.icon().view());
              label.setOnMouseClicked(_ -> active.select(Selection.of(user.slot())));
              return label;
            });
    HBox row =
        Ui.styled(
            new HBox(
                Ui.explained(Ui.label("Used By", "field-name"), "The nodes whose wires lead here."),
                Ui.grow(list.control())),
            "field");
    row.setId("used-by");
    return framed(row, list);
  }

  /** A list in a frame that is only there while the list has something. */
  static FieldEditor framed(Region frame, FieldEditor list) {
    return new FieldEditor(
        frame,
        () -> {
          list.refresh().run();
          Ui.show(frame, list.control().isVisible());
        });
  }

  static <T> FieldEditor list(String style, Supplier<List<T>> items, Function<T, Node> view) {
    VBox box = Ui.styled(new VBox(), style);
    return new FieldEditor(
        box,
        FieldEditors.whenChanged(
            items,
            shown -> {
              box.getChildren().setAll(shown.stream().limit(MAX_SHOWN).map(view).toList());
              if (shown.size() > MAX_SHOWN) {
                box.getChildren()
                    .add(Ui.label("and " + (shown.size() - MAX_SHOWN) + " more", "muted"));
              }
              Ui.show(box, !shown.isEmpty());
            }));
  }
}
