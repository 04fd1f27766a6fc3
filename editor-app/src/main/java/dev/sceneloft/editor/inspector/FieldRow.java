package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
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

  /**
   * The fields as declared, but each after any check box, number or color that decides whether it
   * is shown. Such a control would otherwise move from under the pointer that changes it.
   */
  static List<Field> inOrder(Descriptor descriptor) {
    List<String> names = descriptor.fieldNames();
    ToDoubleFunction<Field> place =
        field ->
            field.showIf().stream()
                .flatMap(condition -> condition.fields().stream())
                .filter(other -> isSetInPlace(other.kind()))
                .mapToDouble(other -> names.indexOf(other.name()) + 0.5)
                .reduce(names.indexOf(field.name()), Math::max);
    return descriptor.fields().stream().sorted(Comparator.comparingDouble(place)).toList();
  }

  private static boolean isSetInPlace(Kind kind) {
    return kind instanceof Kind.Bool || kind instanceof Kind.Scalar || kind instanceof Kind.Color;
  }

  static Region of(Field field, Label label, Region control) {
    return of(field, label, control, List.of());
  }

  /** The control stands between the label and {@code after} or, if it needs the width, below. */
  static Region of(Field field, Label label, Region control, List<Node> after) {
    boolean below = needsWidth(field.kind());
    HBox line = Ui.styled(new HBox(), "field");
    line.getChildren().add(label);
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
