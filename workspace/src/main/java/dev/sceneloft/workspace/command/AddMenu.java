package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.task.Signal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** The kinds of node that the Add menu offers, and the two commands for each. */
public final class AddMenu {
  private final ExtensionPoint<Entry> entries = new ExtensionPoint<>();

  public final Signal changed = entries.changed;

  /** The order of the menu. Within a group, it is that of registration. */
  public enum Group {
    EMPTY,
    SHAPES,
    CAMERAS_AND_LIGHTS,
    EFFECTS,
    ENVIRONMENT,
    UI,
    GAMEPLAY
  }

  private record Entry(Group group, Preset preset) {}

  public AddMenu() {
    add(Group.EMPTY, Preset.EMPTY);
  }

  /** The id of the command that adds a preset to the scene, or as a child of the selection. */
  public static String commandId(Preset preset, boolean asChild) {
    return (asChild ? "addChild." : "add.") + preset.name();
  }

  public Registration add(Group group, Preset preset) {
    return entries.add(new Entry(group, preset));
  }

  public List<Preset> presets() {
    return entries.all().stream()
        .sorted(Comparator.comparing(Entry::group))
        .map(Entry::preset)
        .toList();
  }

  /** {@code dropPoint} is where in the world a new top-level node goes. */
  public void addCommands(Commands commands, ActiveScene active, Supplier<Vec3> dropPoint) {
    entries.follow(entry -> commands.add(addToScene(entry.preset(), active, dropPoint)));
    entries.follow(entry -> commands.add(addAsChild(entry.preset(), active)));
  }

  private static Command addToScene(Preset preset, ActiveScene active, Supplier<Vec3> dropPoint) {
    String label = "Add " + preset.name();
    return Command.of(
            commandId(preset, false),
            label,
            "",
            () ->
                active.edit(label, preset.addAt(active.tree(), preset.positionAt(dropPoint.get()))))
        .titled(preset::name)
        .when(active::isEditable);
  }

  private static Command addAsChild(Preset preset, ActiveScene active) {
    String label = "Add " + preset.name();
    return Command.of(
            commandId(preset, true),
            label + " as Child",
            "",
            () -> active.edit(label, TreeEdits.add(preset, active.selection().lead(), Vec3.ZERO)))
        .titled(preset::name)
        .when(() -> active.isEditable() && !active.selection().isEmpty());
  }
}
