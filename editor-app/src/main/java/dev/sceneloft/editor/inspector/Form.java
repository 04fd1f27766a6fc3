package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Sections of labelled fields for the selected nodes, and the means to refresh their values. */
final class Form {
  private static final Pattern WORD_START = Pattern.compile("(?<=\\p{Ll})(?=[\\p{Lu}\\d])|_+");

  final VBox view = Ui.styled(new VBox(), "form");
  final FieldEditors editors;
  final Sections sections;

  private final ActiveScene active;
  private final Registry registry;
  private final Play play;
  private final OverrideActions overrideActions;
  private final Notices notices;
  private final List<Runnable> refreshes = new ArrayList<>();
  private VBox body = view;
  private Selection nodes;
  private @Nullable MixedValues mixed;
  private boolean dragging;
  private @Nullable Gesture drag;

  /** Weak, so that a form which waits out of sight does not keep a closed scene in memory. */
  private WeakReference<Document> document;

  /** What was being typed for a game is not meant for the document, nor the reverse. */
  private boolean live;

  Form(
      ActiveScene active,
      Registry registry,
      Play play,
      Notices notices,
      Slots slots,
      OverrideActions overrideActions,
      SectionFolds folds,
      Selection nodes) {
    this.active = active;
    this.notices = notices;
    sections = new Sections(folds);
    this.registry = registry;
    this.play = play;
    this.overrideActions = overrideActions;
    this.nodes = nodes;
    document = new WeakReference<>(active.document());
    editors = new FieldEditors(play, notices, slots, this);
  }

  /** A field's name as words: {@code sunDirection} is "Sun Direction". */
  static String title(String name) {
    return WORD_START
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word ->
            word.equals("Ui")
                ? "UI"
                : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .collect(Collectors.joining(" "));
  }

  NodeData lead() {
    return active.tree().data(nodes.lead());
  }

  Selection nodes() {
    return nodes;
  }

  /** Runs a command on the nodes that are shown, which selects them. */
  void run(Commands commands, String id) {
    active.select(nodes);
    commands.run(id);
  }

  /** Shows the current values of these nodes, which need the same controls as the last. */
  void show(Selection wanted) {
    if (!wanted.equals(nodes) || !document.refersTo(active.document())) {
      // What is still being typed was meant for the nodes that were shown.
      CommitField.commitFocused(view.getScene());
      nodes = wanted;
      document = new WeakReference<>(active.document());
    }
    live = play.isRunning();
    mixed = new MixedValues(active.tree(), nodes);
    refreshes.forEach(Runnable::run);
    mixed = null;
  }

  /** Until {@link #endDrag}, each edit replaces the last, and all make one undo step. */
  void beginDrag() {
    endDrag(Gesture::finish);
    dragging = true;
  }

  void endDrag(Consumer<Gesture> how) {
    if (drag != null) {
      how.accept(drag);
    }
    dragging = false;
    drag = null;
  }

  /** Edits the nodes that the form last showed, even if a field commits after they were left. */
  void edit(String label, Edit edit) {
    if (live != play.isRunning()
        || !document.refersTo(active.document())
        || !nodes.slots().allMatch(active.tree()::contains)) {
      return;
    }
    if (dragging) {
      edit(() -> active.begin(label, nodes), edit);
    } else {
      active.edit(label, nodes, edit);
    }
  }

  /** Edits whatever a gesture works on: as one step, or as a part of the drag that is under way. */
  void edit(Supplier<Gesture> begin, Edit edit) {
    try {
      Gesture gesture = drag != null && drag.isUnderWay() ? drag : begin.get();
      drag = dragging ? gesture : null;
      gesture.update(edit);
      if (!dragging) {
        gesture.finish();
      }
    } catch (BadInput refusal) {
      notices.refuse(refusal);
    }
  }

  /** Starts a section, which is folded by its key; what is added next goes into it. */
  Region section(String key, Icon icon, String title, String help, Node... buttons) {
    body = Ui.styled(new VBox(), "section-body");
    Label label = Ui.explained(Ui.label(title, "section-title"), help);
    Region section = keep(sections.create(key, icon, label, body, buttons));
    view.getChildren().add(section);
    return section;
  }

  /** Runs at each refresh, before those of what is added later. */
  void onRefresh(Runnable refresh) {
    refreshes.add(refresh);
  }

  void add(Node node) {
    body.getChildren().add(node);
  }

  Region keep(FieldEditor editor) {
    refreshes.add(editor.refresh());
    return editor.control();
  }

  /** A note with an icon. */
  void note(Icon icon, String text) {
    add(Ui.row("note", icon.view(), Ui.grow(Ui.paragraph(text, "muted"))));
  }

  /** The binding of a field that the selected nodes store at a path. */
  Binding bind(Field field, List<String> path) {
    Function<@Nullable Value, Value> orInitial =
        stored ->
            stored == null
                ? field.initial()
                : requireNonNullElse(field.kind().accept(stored), field.initial());
    return new Binding(
        () -> orInitial.apply(shownAt(path)),
        () ->
            mixed == null
                ? Stream.empty()
                : mixed.at(path).map(fields -> orInitial.apply(fields.at(path))),
        update ->
            edit(
                "Set " + title(field.name()),
                Edit.of(draft -> {
                  ValueEdits.change(nodes, path, stored -> update.apply(orInitial.apply(stored)))
                      .writeTo(draft);
                  ValueEdits.keepInEffect(nodes, path, registry).writeTo(draft);
                })));
  }

  /** The fields of the component or nested record at a path, each shown only while it matters. */
  void fields(Descriptor descriptor, List<String> path, Consumer<Field> addRow) {
    fields(
        descriptor,
        () -> lead().fields().at(path) instanceof Fields record ? record : Fields.EMPTY,
        addRow);
  }

  private void fields(Descriptor descriptor, Supplier<Fields> stored, Consumer<Field> addRow) {
    for (Field field : FieldRow.inOrder(descriptor)) {
      addRow.accept(field);
      if (!field.showIf().isEmpty()) {
        Node row = body.getChildren().getLast();
        refreshes.add(() -> Ui.show(row, field.isShown(stored.get())));
      }
    }
  }

  void field(Field field, List<String> path) {
    if (field.kind() instanceof Kind.Struct(Descriptor members)) {
      // Each field of a nested record is set, overridden and reset by itself.
      VBox outer = body;
      VBox inner = Ui.styled(new VBox(), "stack");
      field(field, path, new FieldEditor(inner, () -> {}));
      body = inner;
      fields(members, path, member -> field(member, Keys.below(path, member.name())));
      body = outer;
    } else {
      field(field, path, editors.create(field.kind(), bind(field, path)));
    }
  }

  /** A node's field. Its label is marked while it overrides a prefab. */
  void field(Field field, List<String> path, FieldEditor editor) {
    Binding binding = bind(field, path);
    BooleanSupplier overrides =
        () -> !play.isRunning() && lead().isFromPrefab() && lead().own().at(path) != null;
    Label label =
        row(
            field,
            binding,
            editor,
            () ->
                overrides.getAsBoolean()
                    || (!lead().isFromPrefab() && !binding.get().equals(field.initial()))
                    || binding.isMixed(),
            () -> edit("Reset " + title(field.name()), ValueEdits.reset(nodes, path)));
    label.setOnContextMenuRequested(event -> {
      if (overrides.getAsBoolean() && !(field.kind() instanceof Kind.Struct)) {
        Ui.popUp(event, overrideActions.menu(PrefabOverride.value(lead(), path)));
      }
    });
    refreshes.add(() -> Ui.mark(label, "overridden", overrides.getAsBoolean()));
  }

  /** Where a record that is no node's is stored. */
  interface Block {
    Fields stored();

    /** With no {@code update}, the field gets its default. */
    void change(String label, Field field, @Nullable UnaryOperator<Value> update);
  }

  /** The fields of a record that there is only one of, such as the scene's lighting. */
  void blockFields(Descriptor descriptor, Block block) {
    fields(
        descriptor,
        block::stored,
        field -> {
          Binding binding =
              new Binding(
                  () -> field.in(block.stored()),
                  update -> block.change("Set " + title(field.name()), field, update));
          row(
              field,
              binding,
              editors.create(field.kind(), binding),
              () -> !binding.get().equals(field.initial()),
              () -> block.change("Reset " + title(field.name()), field, null));
        });
  }

  /** A check box for a heading. */
  Node toggle(Field field, List<String> path) {
    return Ui.explained(
        (Control) keep(editors.create(field.kind(), bind(field, path))), field.help());
  }

  private Label row(
      Field field,
      Binding binding,
      FieldEditor editor,
      BooleanSupplier resettable,
      Runnable reset) {
    Label label = FieldRow.label(this, field, binding);
    Button resetter =
        Ui.styled(
            Ui.iconButton(Icon.UNDO, "Reset to the default, or to the prefab's value", reset),
            "reset");
    Region control = keep(editor);
    add(
        FieldRow.of(
            field,
            label,
            FieldEditors.showsMixed(field.kind()) ? control : withMixedMark(control, binding),
            List.of(resetter)));
    refreshes.add(() -> resetter.setVisible(resettable.getAsBoolean()));
    return label;
  }

  /** The mark lies over the control, which therefore stays where it is. */
  private Region withMixedMark(Region control, Binding binding) {
    Label mark = Ui.label("Mixed", "count", "mixed");
    mark.setMouseTransparent(true);
    StackPane.setAlignment(mark, Pos.TOP_RIGHT);
    refreshes.add(() -> mark.setVisible(binding.isMixed()));
    return new StackPane(Ui.grow(control), mark);
  }

  /** A game keeps transforms apart from the rest of a node's values. */
  private @Nullable Value shownAt(List<String> path) {
    return (play.isRunning() && Keys.TRANSFORM.field(path.getFirst()) != null
            ? Pose.of(active.tree(), nodes.lead()).toFields()
            : lead().fields())
        .at(path);
  }
}
