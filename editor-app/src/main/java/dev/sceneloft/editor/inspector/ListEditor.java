package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Edits a list of any kind: a control for each item, with the means to add, remove and reorder. */
final class ListEditor {
  /** A row takes about a millisecond to build, so a long list shows so many at a time. */
  private static final int PAGE = 30;

  private final Slots slots;
  private final FieldEditors editors;
  private final Kind kind;
  private final Binding list;
  private final VBox box = Ui.styled(new VBox(), "stack", "list");
  private final List<FieldEditor> items = new ArrayList<>();
  private final FieldEditor adder;
  private final ListReorder reorder = new ListReorder(box, items, this::move);
  private final Button showMore = Ui.styled(Ui.button("", this::showMore), "show-more");
  private int limit = PAGE;

  private ListEditor(Slots slots, FieldEditors editors, Kind kind, Binding list) {
    this.slots = slots;
    this.editors = editors;
    this.kind = kind;
    this.list = list;
    adder = adder();
    box.getChildren().addAll(showMore, adder.control());
    slots.acceptItems(box, kind, list);
  }

  /** {@code kind} is that of the items. */
  static FieldEditor create(Slots slots, FieldEditors editors, Kind kind, Binding list) {
    ListEditor editor = new ListEditor(slots, editors, kind, list);
    return new FieldEditor(editor.box, editor::refresh);
  }

  /** A row stands for an index, so only rows at the end ever come or go. */
  private void refresh() {
    int total = list.items().size();
    // An item that was added to the end must be seen, to be filled in.
    limit = total == limit + 1 && items.size() == limit ? total : limit;
    int size = Math.min(total, limit);
    showMore.setText(String.format(Locale.ROOT, "Show more (%,d hidden)", total - size));
    Ui.show(showMore, total > size);
    while (items.size() > size) {
      box.getChildren().remove(items.removeLast().control());
    }
    while (items.size() < size) {
      FieldEditor row = row(items.size());
      box.getChildren().add(items.size(), row.control());
      items.add(row);
    }
    items.forEach(item -> item.refresh().run());
    adder.refresh().run();
  }

  private void showMore() {
    limit *= 3;
    refresh();
  }

  private void move(int from, int to) {
    rearrange(Math.max(from, to), all -> all.add(to, all.remove(from)));
  }

  private FieldEditor row(int index) {
    Runnable remove = () -> rearrange(index, all -> all.remove(index));
    Button more =
        Ui.styled(Ui.iconButton(Icon.MORE, "Move, duplicate or remove", () -> {}), "item-menu");
    more.setOnAction(_ -> Ui.dropDown(more, menu(index, remove)));
    FieldEditor editor =
        kind instanceof Kind.Reference reference
            ? slots.wire(reference, list.item(index), "None", remove)
            : editors.create(kind, list.item(index));
    if (kind.isComposite()) {
      HBox heading =
          Ui.row(
              "line",
              reorder.grip(index),
              Ui.label("Item " + (index + 1), "muted"),
              Ui.spacer(),
              more,
              Ui.iconButton(Icon.CLOSE, "Remove", remove));
      return new FieldEditor(
          Ui.styled(new VBox(heading, editor.control()), "list-item"), editor.refresh());
    }
    HBox line = Ui.row("line", reorder.grip(index), Ui.grow(editor.control()), more);
    // A slot has a cross of its own.
    if (!(kind instanceof Kind.Reference) && kind.files() == null) {
      line.getChildren().add(Ui.iconButton(Icon.CLOSE, "Remove", remove));
    }
    return new FieldEditor(line, editor.refresh());
  }

  private MenuItem[] menu(int index, Runnable remove) {
    MenuItem up = Ui.menuItem("Move Up", () -> move(index, index - 1));
    MenuItem down = Ui.menuItem("Move Down", () -> move(index, index + 1));
    up.setDisable(index == 0);
    down.setDisable(index == list.items().size() - 1);
    return new MenuItem[] {
      up,
      down,
      Ui.menuItem("Duplicate", () -> rearrange(index, all -> all.add(index, all.get(index)))),
      Ui.menuItem("Remove", remove)
    };
  }

  /** Another selected node's list may not reach the index, and is then left alone. */
  private void rearrange(int index, Consumer<List<Value>> change) {
    // What is being typed belongs to the item that is at its index now.
    CommitField.commitFocused(box.getScene());
    list.changeItems(all -> {
      if (index < all.size()) {
        change.accept(all);
      }
    });
  }

  /** A list of references ends in an empty slot that takes the next one. */
  private FieldEditor adder() {
    if (kind instanceof Kind.Reference reference) {
      Binding next =
          new Binding(
              kind::blank, update -> list.changeItems(all -> all.add(update.apply(kind.blank()))));
      return slots.wire(
          new Kind.Reference(reference.target(), reference.part(), false), next, "Add…");
    }
    return new FieldEditor(
        Ui.styled(
            Ui.iconButton(
                Icon.ADD, "Add an item", () -> list.changeItems(all -> all.add(kind.blank()))),
            "add-item"),
        () -> {});
  }
}
