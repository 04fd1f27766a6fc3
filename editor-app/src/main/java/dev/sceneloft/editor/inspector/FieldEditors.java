package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.play.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Makes the control for each kind of field. */
final class FieldEditors {
  private static final String MIXED = "—";
  private static final List<String> AXES = List.of("X", "Y", "Z");

  private final Play play;
  private final Notices notices;
  private final Slots slots;
  private final Form form;

  FieldEditors(Play play, Notices notices, Slots slots, Form form) {
    this.play = play;
    this.notices = notices;
    this.slots = slots;
    this.form = form;
  }

  FieldEditor create(Kind kind, Binding binding) {
    return switch (kind) {
      case Kind.Scalar scalar when SliderScale.suits(scalar) ->
          NumberSlider.beside(number(scalar, binding, null), form, scalar, binding);
      case Kind.Scalar scalar -> number(scalar, binding, null);
      case Kind.Bool _ -> flag(binding);
      case Kind.Text _ -> text(binding);
      case Kind.Choice choice -> choice(choice, binding);
      case Kind.Vector triple -> vector(triple, binding);
      case Kind.Color _ -> ColorField.create(form, binding);
      case Kind.Asset asset -> slots.asset(asset, binding);
      case Kind.Data data -> slots.data(data, binding);
      case Kind.Reference wire -> slots.wire(wire, binding, "None");
      case Kind.Struct(Descriptor members) -> record(members, binding);
      case Kind.ListOf list -> ListEditor.create(slots, this, list.item(), binding);
    };
  }

  /** Whether a kind's control can itself show that the selected nodes differ. */
  static boolean showsMixed(Kind kind) {
    return kind instanceof Kind.Scalar
        || kind instanceof Kind.Vector
        || kind instanceof Kind.Bool
        || kind instanceof Kind.Struct;
  }

  /** Strings as chips, with a field that adds one. */
  FieldEditor chips(Binding binding, String prompt) {
    FlowPane chips = Ui.styled(new FlowPane(), "chips");
    chips.setPrefWrapLength(100);
    CommitField entry =
        new CommitField(
            text ->
                binding.changeItems(items -> {
                  if (!text.isBlank() && !items.contains(Value.of(text.strip()))) {
                    items.add(Value.of(text.strip()));
                  }
                }),
            notices::hint);
    entry.setPromptText(prompt);
    return new FieldEditor(
        Ui.styled(new VBox(chips, entry), "stack"),
        whenChanged(
            binding::items,
            items -> {
              chips
                  .getChildren()
                  .setAll(
                      items.stream()
                          .map(item ->
                              Ui.row(
                                  "chip",
                                  Ui.label(((Value.Text) item).value()),
                                  Ui.iconButton(
                                      Icon.CLOSE,
                                      "Remove",
                                      () -> binding.changeItems(all -> all.remove(item)))))
                          .toList());
              Ui.show(chips, !items.isEmpty());
            }));
  }

  private FieldEditor number(Kind.Scalar scalar, Binding binding, @Nullable String axis) {
    CommitField field =
        new CommitField(
            text -> binding.changeNumber(NumberEntry.parseChange(text).andThen(scalar::clamp)),
            notices::hint);
    StackPane box = Ui.styled(new StackPane(field), "number");
    Label mark = axis == null ? Ui.label(scalar.unit(), "unit") : Ui.label(axis, "axis-mark");
    if (axis != null) {
      box.getStyleClass().addAll("with-axis", "axis-" + axis.toLowerCase(Locale.ROOT));
    }
    mark.setMouseTransparent(axis == null);
    Scrub.install(mark, form, scalar, binding);
    StackPane.setAlignment(mark, axis == null ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
    box.getChildren().add(mark);
    box.setPrefWidth(0);
    return new FieldEditor(
        box,
        () -> {
          // A number that a game keeps changing holds still while it is being typed over.
          if (!field.isFocused() || !play.isRunning()) {
            field.show(
                binding.isMixed() ? MIXED : NumberEntry.show(((Value.Num) binding.get()).value()));
          }
        });
  }

  private FieldEditor vector(Kind.Vector triple, Binding binding) {
    Kind.Scalar each =
        new Kind.Scalar(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, triple.unit());
    List<FieldEditor> axes =
        IntStream.range(0, 3)
            .mapToObj(axis -> number(each, binding.axis(axis), AXES.get(axis)))
            .toList();
    return new FieldEditor(
        Ui.row("vector", axes.stream().map(axis -> Ui.grow(axis.control())).toArray(Node[]::new)),
        () -> axes.forEach(axis -> axis.refresh().run()));
  }

  private FieldEditor text(Binding binding) {
    CommitField field = new CommitField(text -> binding.set(Value.of(text)), notices::hint);
    return new FieldEditor(field, () -> field.show(((Value.Text) binding.get()).value()));
  }

  private static FieldEditor flag(Binding binding) {
    CheckBox box = new CheckBox();
    box.setOnAction(_ -> binding.set(Value.of(box.isSelected())));
    return new FieldEditor(
        box,
        () -> {
          box.setSelected(((Value.Bool) binding.get()).value());
          box.setIndeterminate(binding.isMixed());
        });
  }

  private static FieldEditor choice(Kind.Choice choice, Binding binding) {
    MenuButton button = new MenuButton();
    button.setMnemonicParsing(false);
    choice
        .options()
        .forEach(option ->
            button
                .getItems()
                .add(Ui.menuItem(Form.title(option), () -> binding.set(Value.of(option)))));
    return new FieldEditor(
        button, () -> button.setText(Form.title(((Value.Text) binding.get()).value())));
  }

  /** A record inside a list. Its fields have no overrides of their own, and so no reset. */
  private FieldEditor record(Descriptor members, Binding binding) {
    VBox box = Ui.styled(new VBox(), "stack");
    List<Runnable> refreshes = new ArrayList<>();
    for (Field field : FieldRow.inOrder(members)) {
      Binding member = binding.member(members, field);
      FieldEditor editor = create(field.kind(), member);
      Region row = FieldRow.of(field, FieldRow.label(form, field, member), editor.control());
      box.getChildren().add(row);
      refreshes.add(editor.refresh());
      refreshes.add(() -> Ui.show(row, field.isShown((Fields) binding.get())));
    }
    return new FieldEditor(box, () -> refreshes.forEach(Runnable::run));
  }

  static <T> Runnable whenChanged(Supplier<T> value, Consumer<T> show) {
    AtomicReference<@Nullable T> shown = new AtomicReference<>();
    return () -> {
      T now = value.get();
      if (!now.equals(shown.getAndSet(now))) {
        show.accept(now);
      }
    };
  }
}
