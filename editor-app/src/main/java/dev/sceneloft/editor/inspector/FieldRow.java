package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Lays out one field: its name, its control, and any marks and buttons. */
final class FieldRow {
  private FieldRow() {}

  /** The field's name, with its help. A number's can be dragged. */
  static Label label(Form form, Field field, Binding binding) {
    Label label =
        Ui.explained(
            Ui.paragraph(Form.title(field.name()), "field-name"),
            (field.name() + "\n" + field.help()).strip());
    if (field.kind() instanceof Kind.Scalar scalar) {
      Scrub.install(label, form, scalar, binding);
    }
    return label;
  }

  static Region of(Field field, Label label, Region control) {
    return of(field, List.of(label), control, List.of());
  }

  /**
   * The control stands between {@code before} and {@code after} or, if it needs the width, below.
   */
  static Region of(Field field, List<Node> before, Region control, List<Node> after) {
    boolean below = needsWidth(field.kind());
    HBox line = Ui.styled(new HBox(), "field");
    line.getChildren().addAll(before);
    line.getChildren().add(below ? Ui.spacer() : Ui.grow(control));
    line.getChildren().addAll(after);
    Region row = below ? new VBox(line, Ui.styled(new VBox(control), "nested")) : line;
    row.setId("field-" + field.name());
    return row;
  }

  private static boolean needsWidth(Kind kind) {
    return kind instanceof Kind.Struct
        || (kind instanceof Kind.ListOf(Kind item)
            && (item.isComposite() || item instanceof Kind.Vector));
  }
}
