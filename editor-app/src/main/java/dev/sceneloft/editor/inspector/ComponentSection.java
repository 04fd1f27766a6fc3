package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.function.Function;
import javafx.scene.Node;

/**
 * A component's section of the Inspector, as a plugin adds to it. It is built once and then shows
 * any nodes with the same components, so read their values in a {@link FieldEditor}'s refresh, or
 * when the user acts.
 */
public final class ComponentSection<T extends Record> {
  private final ComponentType<T> type;
  private final Form form;

  ComponentSection(ComponentType<T> type, Form form) {
    this.type = type;
    this.form = form;
  }

  /** The lead of the selected nodes. */
  public NodeData node() {
    return form.lead();
  }

  /** The lead's values. */
  public T component() {
    return type.read(node().components().fields(type.name()));
  }

  public void addNote(String text) {
    form.note(Icon.LOG, text);
  }

  /** A row of controls that show no value. */
  public void addRow(Node... controls) {
    form.add(Ui.row("note", controls));
  }

  /** A control that is refreshed whenever the nodes or their values change. */
  public void add(FieldEditor widget) {
    form.add(form.keep(widget));
  }

  /** One field of the selected nodes, to read and set. */
  public Binding bind(String fieldName) {
    Field field = type.descriptor().field(fieldName);
    if (field == null) {
      throw new IllegalArgumentException(type.name() + " has no field called " + fieldName);
    }
    return form.bind(field, Keys.component(type.name(), fieldName));
  }

  /** The usual control for a kind of value, such as a part of a list's item. */
  public FieldEditor editorFor(Kind kind, Binding binding) {
    return form.editors.create(kind, binding);
  }

  /** Applies an edit of the selected nodes as one undo step. */
  public void edit(String label, Function<Selection, Edit> edit) {
    form.edit(label, edit.apply(form.nodes()));
  }
}
