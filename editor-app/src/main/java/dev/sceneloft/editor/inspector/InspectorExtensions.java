package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** What plugins add to the sections of components: widgets, and editors for single fields. */
public final class InspectorExtensions {
  final Signal changed = new Signal();

  private final ExtensionPoint<String> placeless = new ExtensionPoint<>();
  private final ExtensionPoint<Widget> widgets = new ExtensionPoint<>();
  private final ExtensionPoint<CustomEditor> editors = new ExtensionPoint<>();

  /** Where in a section a widget goes. */
  public enum Position {
    ABOVE_FIELDS,
    BELOW_FIELDS
  }

  private record Widget(String type, Position position, Consumer<Form> build) {}

  private record CustomEditor(String type, String field, Function<Form, FieldEditor> build) {}

  InspectorExtensions() {
    widgets.changed.listen(changed::fire);
    editors.changed.listen(changed::fire);
    placeless.changed.listen(changed::fire);
  }

  public <T extends Record> Registration addWidget(
      ComponentType<T> type, Position position, Consumer<ComponentSection<T>> build) {
    return widgets.add(
        new Widget(
            type.name(), position, form -> build.accept(new ComponentSection<>(type, form))));
  }

  public <T extends Record> Registration addFieldEditor(
      ComponentType<T> type,
      String field,
      BiFunction<ComponentSection<T>, Binding, FieldEditor> build) {
    return editors.add(
        new CustomEditor(
            type.name(),
            field,
            form -> {
              ComponentSection<T> section = new ComponentSection<>(type, form);
              return build.apply(section, section.bind(field));
            }));
  }

  /** Says that a component works the same wherever its node stands, as a HUD element does. */
  public Registration addPlaceless(ComponentType<?> type) {
    return placeless.add(type.name());
  }

  /** Whether a node's transform matters, to itself or to a child. */
  boolean hasPlace(NodeTable tree, int slot) {
    return !isPlaceless(tree.data(slot))
        || tree.children(slot).anyMatch(child -> !isPlaceless(tree.data(child)));
  }

  private boolean isPlaceless(NodeData node) {
    return !node.components().isEmpty() && placeless.all().containsAll(node.components().keys());
  }

  void buildWidgets(Form form, String type, Position position) {
    widgets.all().stream()
        .filter(widget -> widget.type().equals(type) && widget.position() == position)
        .forEach(widget -> widget.build().accept(form));
  }

  /** Adds a field's row, with the editor that was registered for it last, or else the usual one. */
  void buildField(Form form, String type, Field field) {
    List<String> path = Keys.component(type, field.name());
    editors.all().reversed().stream()
        .filter(editor -> editor.type().equals(type) && editor.field().equals(field.name()))
        .findFirst()
        .ifPresentOrElse(
            editor -> form.field(field, path, editor.build().apply(form)),
            () -> form.field(field, path));
  }
}
