package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.edit.ClipboardContent;
import dev.sceneloft.workspace.edit.Duplication;
import dev.sceneloft.workspace.edit.PrefabEdits;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.history.History;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The commands that change what nodes a document has, and need no window. */
public final class EditCommands {
  private static final int MAX_NAMED = 5;

  private final Commands commands;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final History history;
  private final Background background;
  private final Notices notices;
  private final TextClipboard clipboard;
  private final Duplication duplication = new Duplication();

  private EditCommands(
      Commands commands,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      History history,
      Background background,
      Notices notices,
      TextClipboard clipboard) {
    this.commands = commands;
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.history = history;
    this.background = background;
    this.notices = notices;
    this.clipboard = clipboard;
  }

  public static void register(
      Commands commands,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      History history,
      Background background,
      Notices notices,
      TextClipboard clipboard) {
    EditCommands edits =
        new EditCommands(
            commands, active, currentProject, assets, history, background, notices, clipboard);
    edits.addHistory();
    edits.addChanges();
    edits.addSelecting();
  }

  private void addHistory() {

    travel("undo", "Undo", "Shortcut+Z", history::undoStep, history::undo);
    travel("redo", "Redo", "Shortcut+Shift+Z", history::redoStep, history::redo);
  }

  private void travel(
      String id, String verb, String shortcut, Supplier<@Nullable Step> step, Runnable action) {
    commands.add(
        Command.of(id, verb, shortcut, action)
            .titled(() ->
                verb + Optional.ofNullable(step.get()).map(next -> " " + next.label()).orElse(""))
            .when(() -> active.isEditable() && step.get() != null));
  }

  private void addChanges() {
    change("duplicate", "Duplicate", "Shortcut+D", duplication::duplicate);
    change("repeat", "Duplicate and Repeat", "Shortcut+Shift+D", duplication::repeat);
    change("group", "Group", "Shortcut+G", TreeEdits::group);
    change("moveUp", "Move Up", "Shortcut+Up", nodes -> TreeEdits.reorder(nodes, -1));
    change("moveDown", "Move Down", "Shortcut+Down", nodes -> TreeEdits.reorder(nodes, 1));
    change("moveOut", "Move Out of Parent", "Shortcut+Left", TreeEdits::moveOut);
    change("moveIn", "Move Into Previous", "Shortcut+Right", TreeEdits::moveIn);
    commands.add(
        Command.of("delete", "Delete", "Delete", () -> delete("Delete", active.selection()))
            .when(this::hasSelection));
    commands.add(
        Command.of("copy", "Copy", "Shortcut+C", () -> copy(_ -> {})).when(this::hasSelection));
    commands.add(
        Command.of("cut", "Cut", "Shortcut+X", () -> copy(nodes -> delete("Cut", nodes)))
            .when(this::hasSelection));
    commands.add(
        Command.of("paste", "Paste", "Shortcut+V", () -> paste(false)).when(active::isEditable));
    commands.add(
        Command.of("pasteInto", "Paste as Child", "Shortcut+Shift+V", () -> paste(true))
            .when(this::hasSelection));
  }

  private void addSelecting() {
    commands.add(
        Command.of(
            "selectAll",
            "Select All",
            "Shortcut+A",
            () -> {
              Tree tree = active.tree();
              active.select(
                  Selection.of(
                      Arrays.stream(tree.roots())
                          .flatMap(root -> tree.subtree(root).skip(1))
                          .toArray()));
            }));
    commands.add(
        Command.of(
                "selectNone",
                "Select None",
                "Shortcut+Shift+A",
                () -> active.select(Selection.EMPTY))
            .when(() -> !active.selection().isEmpty()));
    mark(
        "hide",
        "Hide in Scene View",
        "H",
        HiddenAndLocked::togglingHidden,
        HiddenAndLocked::hidden);
    mark("lock", "Lock", "L", HiddenAndLocked::togglingLocked, HiddenAndLocked::locked);
    commands.add(
        Command.of(
                "showAll",
                "Show and Unlock All",
                "Shift+H",
                () -> active.document().setMarks(HiddenAndLocked.NONE))
            .when(() -> !active.document().marks().equals(HiddenAndLocked.NONE)));
  }

  private void mark(
      String id,
      String name,
      String shortcut,
      BiFunction<HiddenAndLocked, Selection, HiddenAndLocked> toggle,
      Function<HiddenAndLocked, Selection> marked) {
    commands.add(
        Command.of(
                id,
                name,
                shortcut,
                () ->
                    active
                        .document()
                        .setMarks(toggle.apply(active.document().marks(), active.selection())))
            .when(this::hasSelection)
            .checkedWhen(
                () -> marked.apply(active.document().marks()).contains(active.selection().lead())));
  }

  private void change(String id, String name, String shortcut, Function<Selection, Edit> edit) {
    commands.add(
        Command.of(id, name, shortcut, () -> active.edit(name, edit.apply(active.selection())))
            .when(this::hasSelection));
  }

  private boolean hasSelection() {
    return active.isEditable() && !active.selection().isEmpty();
  }

  /** {@code then} gets the nodes once they are on the clipboard, if they are still as they were. */
  private void copy(Consumer<Selection> then) {
    Tree tree = active.tree();
    Selection nodes = active.selection();
    background.run(
        "Copying",
        () -> ClipboardContent.of(tree, nodes).text(currentProject.get().registry()),
        text -> {
          clipboard.write(text);
          if (tree.equals(active.tree())) {
            then.accept(nodes);
          }
        });
  }

  private void paste(boolean asChildren) {
    // A copy may still be on its way to the clipboard.
    background.run("Paste", () -> asChildren, _ -> paste(clipboard.read(), asChildren));
  }

  private void paste(String text, boolean asChildren) {
    String path = active.document().path();
    active.editLater(
        "Paste",
        _ -> {
          ClipboardContent clipping = ClipboardContent.parse(text, currentProject.get().registry());
          if (clipping.holdsParts()) {
            return draft ->
                clipping.pasteParts(active.selection(), assets.defaults()).writeTo(draft);
          }
          Tree nodes =
              new SceneLoader(currentProject.get(), _ -> {})
                  .expand(currentProject.get().scenes().embed(clipping.file()));
          PrefabEdits.checkNotCircular(nodes, clipping.file().name(), path);
          return draft ->
              clipping.pasteNodes(nodes, active.selection().lead(), asChildren).writeTo(draft);
        });
  }

  /** Says afterwards who used what went. */
  private void delete(String label, Selection nodes) {
    Tree before = active.tree();
    String file = active.document().title();
    active.edit(label, TreeEdits.delete(nodes));
    Tree after = active.tree();
    background.run(
        "Finding references",
        () -> new Wiring(before).into(slot -> !after.contains(slot)),
        cut -> {
          if (!cut.isEmpty()) {
            NodeData holder = before.data(cut.getFirst().holder());
            String users =
                named(cut, link -> before.data(link.holder()).name() + " (" + link.label() + ")");
            String text =
                named(cut, link -> before.data(link.target()).name())
                    + " was used by "
                    + users
                    + ". "
                    + (label.equals("Cut") ? "Paste" : "Undo")
                    + " brings the wires back.";
            notices.report(Message.warning(text).at(file, 0).on(holder.id(), holder.name()));
          }
        });
  }

  private static String named(List<Wiring.Link> links, Function<Wiring.Link, String> name) {
    List<String> names = links.stream().map(name).distinct().toList();
    return names.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
        + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "");
  }
}
