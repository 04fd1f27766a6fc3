package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.placing.Prop;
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
  public void addCommands(
      Commands commands, ActiveScene active, Registry registry, Supplier<Placement> dropPoint) {
    entries.follow(entry -> commands.add(addToScene(entry.preset(), active, registry, dropPoint)));
    entries.follow(entry -> commands.add(addAsChild(entry.preset(), active)));
  }

  private static Command addToScene(
      Preset preset, ActiveScene active, Registry registry, Supplier<Placement> dropPoint) {
    String label = "Add " + preset.name();
    return Command.of(
            commandId(preset, false),
            label,
            "",
            () -> active.edit(label, addAt(preset, registry, dropPoint.get())))
        .titled(preset::name)
        .when(active::isEditable);
  }

  private static Edit addAt(Preset preset, Registry registry, Placement placement) {
    if (!preset.isGround()) {
      return Prop.add(List.of(Prop.of(preset, AssetCache.withoutFiles(registry))), placement);
    }
    Vec3 point = placement.point().map(metres -> Math.round(metres)).with(1, 0);
    return draft -> {
      int root = draft.tree().root();
      return TreeEdits.add(preset, root, TreeEdits.localPoint(draft.tree(), root, point))
          .writeTo(draft);
    };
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
