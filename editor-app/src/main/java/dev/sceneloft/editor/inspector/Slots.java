package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SideFileCodec;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The controls for references: click to pick from a list, or drop the target on them. */
final class Slots {

  private final Context context;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final Background background;
  private final Inspected inspected;

  Slots(
      Context context,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      Background background,
      Inspected inspected) {
    this.inspected = inspected;
    this.context = context;
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.background = background;
  }

  /** Lets a list take dragged nodes or files, if its items can name them. */
  void acceptItems(Node box, Kind item, Binding list) {
    if (ListDrops.suits(item)) {
      context.drags().target(box, new ListDrops(active, item, list));
    }
  }

  FieldEditor wire(Kind.Reference kind, Binding binding, String whenEmpty) {
    return wire(kind, binding, whenEmpty, () -> binding.set(Ref.UNWIRED));
  }

  FieldEditor wire(Kind.Reference kind, Binding binding, String whenEmpty, Runnable onClear) {
    Slot slot = new Slot(onClear);
    IntPredicate qualifies = target -> ValueEdits.qualifies(active.tree().data(target), kind);
    IntFunction<Runnable> connect =
        target -> () -> binding.set(ValueEdits.wireTo(active.tree(), target));
    slot.row
        .getChildren()
        .add(
            1,
            Ui.styled(
                Ui.iconButton(
                    Icon.EYEDROPPER,
                    "Pick the node in the Scene view or the Hierarchy",
                    () ->
                        context
                            .eyedropper()
                            .toggle(qualifies, target -> connect.apply(target).run())),
                "eyedropper"));
    slot.button.setOnAction(_ -> {
      Tree tree = active.tree();
      Picker.show(
          slot.row,
          "Search nodes",
          kind.part().isEmpty()
              ? "No node has that name."
              : "No such node has " + kind.part() + ".",
          () ->
              tree.subtree(tree.root())
                  .filter(qualifies)
                  .mapToObj(target ->
                      new Picker.Choice(
                          context.icons().ofNode(tree.data(target)),
                          tree.data(target).name(),
                          () ->
                              target == tree.root()
                                  ? ""
                                  : "in " + tree.data(tree.parent(target)).name(),
                          connect.apply(target))));
    });
    context
        .drags()
        .target(
            slot.button,
            ListDrops.orList(
                slot.button,
                (payload, _) ->
                    payload instanceof Payload.Nodes(Selection nodes)
                            && qualifies.test(nodes.lead())
                        ? connect.apply(nodes.lead())
                        : null));
    return new FieldEditor(
        slot.row,
        () -> {
          Ref ref = (Ref) binding.get();
          int target = ref.node() == null ? NodeTable.NONE : active.tree().resolve(ref.node());
          if (target != NodeTable.NONE) {
            NodeData node = active.tree().data(target);
            slot.show(
                context.icons().ofNode(node),
                node.name() + (qualifies.test(target) ? "" : " (no " + kind.part() + ")"),
                true,
                !qualifies.test(target));
          } else if (ref.isWired()) {
            slot.show(
                Icon.WIRE,
                ref.node() == null
                    ? ref.name() + " (by name)"
                    : "Missing: " + requireNonNullElse(ref.name(), ref.node()),
                true,
                ref.node() != null);
          } else {
            slot.show(
                Icon.WIRE,
                (kind.required() ? "Required" : whenEmpty)
                    + (kind.part().isEmpty() ? "" : " (" + kind.part() + ")"),
                false,
                kind.required());
          }
        });
  }

  FieldEditor asset(Kind.Asset kind, Binding binding) {
    return file(kind, binding, true, Optional::empty, path -> () -> binding.set(Value.of(path)));
  }

  /**
   * Choosing a file gives the node a copy of what it holds. Data that is saved in its scene has no
   * files to choose from.
   */
  FieldEditor data(Kind.Data kind, Binding binding) {
    return file(
        kind.file(),
        binding,
        kind.codec() instanceof SideFileCodec,
        () -> sideFileOfSelection(kind),
        path ->
            () -> {
              Selection nodes = inspected.nodes();
              background.run(
                  "Reading " + path,
                  () -> kind.codec().read(currentProject.get().readBytes(path), path),
                  read -> {
                    if (nodes.equals(inspected.nodes())) {
                      binding.set(read);
                    }
                  });
            });
  }

  private Optional<String> sideFileOfSelection(Kind.Data kind) {
    Selection nodes = inspected.nodes();
    if (nodes.isEmpty()) {
      return Optional.empty();
    }
    String id = active.tree().id(nodes.lead());
    return currentProject.get().scenes().sideFileOf(active.document().title(), id, kind.codec());
  }

  private FieldEditor file(
      Kind.Asset kind,
      Binding binding,
      boolean hasFiles,
      Supplier<Optional<String>> dataFile,
      Function<String, Runnable> choose) {
    Slot slot = new Slot(() -> binding.set(Value.of("")));
    slot.button.setMouseTransparent(!hasFiles);
    slot.button.setFocusTraversable(hasFiles);
    slot.button.setOnAction(_ ->
        Picker.show(
            slot.row,
            "Search files",
            assets.files("").stream().anyMatch(kind::accepts)
                ? "No file matches."
                : "The project has no file of this kind yet: " + kind.suffix().replace(" ", ", "),
            () ->
                assets.files("").stream()
                    .filter(kind::accepts)
                    .map(path ->
                        new Picker.Choice(
                            context.icons().ofFile(path), path, choose.apply(path)))));
    context
        .drags()
        .target(
            slot.button,
            ListDrops.orList(
                slot.button,
                (payload, _) ->
                    payload instanceof Payload.Asset(String path) && kind.accepts(path)
                        ? choose.apply(path)
                        : null));
    return new FieldEditor(
        slot.row,
        () -> {
          if (binding.get() instanceof Embedded data) {
            slot.show(
                context.icons().ofFile(kind.suffix()),
                dataFile
                    .get()
                    .map(Project::stem)
                    .orElseGet(() -> data.summary().replaceFirst("^.* of ", "")),
                true,
                false);
            return;
          }
          String path = ((Value.Text) binding.get()).value();
          slot.show(
              context.icons().ofFile(path.isEmpty() ? kind.suffix() : path),
              !path.isEmpty() ? Project.stem(path) : kind.required() ? "Required" : "None",
              !path.isEmpty(),
              path.isEmpty() && kind.required());
        });
  }

  /** A button that shows what is referred to, and one that clears it. */
  private static final class Slot {
    final Button button = Ui.grow(Ui.styled(new Button(), "slot"));
    final IconView icon = Icon.WIRE.view();
    final Button clear;
    final HBox row;

    Slot(Runnable onClear) {
      clear = Ui.iconButton(Icon.CLOSE, "Clear", onClear);
      row = Ui.row("line", button, clear);
      button.setGraphic(icon);
      button.setMnemonicParsing(false);
      button.setPrefWidth(0);
    }

    void show(Icon shown, String text, boolean filled, boolean faulty) {
      icon.show(shown);
      button.setText(text);
      Ui.mark(button, "unfilled", !filled);
      Ui.mark(button, "faulty", faulty);
      Ui.show(clear, filled);
    }
  }
}
