package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Duplication;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.Prefabs;
import dev.sceneloft.workspace.project.Workspace;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The commands that change the document, or play it, and need no window. */
public final class EditCommands {
  private EditCommands() {}

  /**
   * Adds the commands.
   *
   * @param dropPoint where in the world a new top-level node goes
   * @param beforePlay gets ready for a game, and then runs what it is given
   */
  public static void register(
      Commands commands,
      Workspace workspace,
      Supplier<Vec3> dropPoint,
      Consumer<Runnable> beforePlay) {
    BooleanSupplier hasSelection = () -> workspace.isEditable() && !workspace.selection().isEmpty();
    commands.add(
        history("undo", "Undo", "Shortcut+Z", workspace, Document::undoLabel, Document::undo));
    commands.add(
        history(
            "redo", "Redo", "Shortcut+Shift+Z", workspace, Document::redoLabel, Document::redo));
    commands.add(
        Command.of(
                "duplicate",
                "Duplicate",
                "Shortcut+D",
                () -> workspace.edit("Duplicate", Duplication.of(workspace.selection())))
            .when(hasSelection));
    commands.add(
        Command.of(
                "delete",
                "Delete",
                "Delete",
                () -> workspace.edit("Delete", TreeEdits.delete(workspace.selection())))
            .when(hasSelection));
    commands.add(
        Command.of(
            "selectAll",
            "Select All",
            "Shortcut+A",
            () -> {
              Tree tree = workspace.tree();
              workspace.select(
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
                () -> workspace.select(Selection.EMPTY))
            .when(() -> !workspace.selection().isEmpty()));
    commands.add(
        Command.of(
                "saveAsPrefab",
                "Save as Prefab",
                "",
                () -> workspace.prefabs().save(workspace.selection().lead(), Prefabs.FOLDER))
            .when(() -> hasSelection.getAsBoolean() && workspace.selection().size() == 1));
    for (Preset preset : Preset.all()) {
      commands.add(
          Command.of(
                  addId(preset, false),
                  preset.name(),
                  "",
                  () -> addToScene(workspace, preset, dropPoint.get()))
              .when(workspace::isEditable));
      commands.add(
          Command.of(
                  addId(preset, true),
                  preset.name(),
                  "",
                  () ->
                      workspace.edit(
                          "Add " + preset.name(),
                          TreeEdits.add(preset, workspace.selection().lead(), Vec3.ZERO)))
              .when(hasSelection));
    }
    registerPlay(commands, workspace, beforePlay);
  }

  /** The id of the command that adds a preset to the scene, or as a child of the selection. */
  public static String addId(Preset preset, boolean asChild) {
    return (asChild ? "addChild." : "add.") + preset.name();
  }

  private static void addToScene(Workspace workspace, Preset preset, Vec3 point) {
    Tree tree = workspace.tree();
    workspace.edit(
        "Add " + preset.name(),
        TreeEdits.add(preset, tree.root(), TreeEdits.localPoint(tree, tree.root(), point)));
  }

  private static Command history(
      String id,
      String verb,
      String shortcut,
      Workspace workspace,
      Function<Document, @Nullable String> label,
      Consumer<Document> step) {
    return Command.of(id, verb, shortcut, () -> step.accept(workspace.document()))
        .titled(
            () -> (verb + " " + requireNonNullElse(label.apply(workspace.document()), "")).strip())
        .when(() -> workspace.isEditable() && label.apply(workspace.document()) != null);
  }

  private static void registerPlay(
      Commands commands, Workspace workspace, Consumer<Runnable> beforePlay) {
    Play play = workspace.play();
    commands.add(
        Command.of("play", "Play", "F5", () -> beforePlay.accept(workspace::startPlay))
            .when(() -> workspace.isEditable() || play.isPaused())
            .checkedWhen(play::isRunning));
    commands.add(
        Command.of("pause", "Pause", "F6", () -> play.setPaused(!play.isPaused()))
            .when(play::isRunning)
            .checkedWhen(play::isPaused));
    commands.add(Command.of("step", "Step", "F7", play::step).when(play::isRunning));
    commands.add(Command.of("stop", "Stop", "F8", play::stop).when(play::isRunning));
  }
}
