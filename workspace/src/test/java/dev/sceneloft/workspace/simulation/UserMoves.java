package dev.sceneloft.workspace.simulation;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.SolidEdits;
import dev.sceneloft.workspace.scatter.ScatterStroke;
import dev.sceneloft.workspace.settings.SettingsDraft;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** What a user does in the editor: any command, and what the panels and tools do without one. */
final class UserMoves {
  private final SimulatedEditor seat;
  private final Workspace workspace;
  private final Dice dice;

  UserMoves(SimulatedEditor seat, Dice dice) {
    this.seat = seat;
    this.dice = dice;
    workspace = seat.workspace;
  }

  /** Those that undo takes back, or that leave the files as they are. */
  List<Move> undoable() {
    return Stream.concat(
            Stream.of(
                move("command", 24, this::command),
                move("set a value", 8, this::setValue),
                move("reparent", 2, () -> edit(TreeEdits.move(select(), node(), NodeTable.NONE))),
                move("sculpt", 5, this::sculpt),
                move("cut a mesh", 2, this::cut),
                move("scatter", 2, this::scatter),
                move(
                    "place a prefab",
                    3,
                    () ->
                        workspace
                            .prefabs()
                            .place(dice.name(seat.files(SceneFile.PREFAB_SUFFIX)), node(), null)),
                move("replace with a prefab", 1, this::replace),
                move("apply overrides", 3, this::apply)),
            writing().stream())
        .toList();
  }

  /** Those that write files, and change no node. */
  List<Move> writing() {
    return List.of(
        move("save", 6, () -> seat.save(workspace.active().document())),
        move("move a file", 3, this::moveFile),
        move("change the settings", 1, this::configure));
  }

  List<Move> all() {
    return Stream.concat(
            undoable().stream(),
            Stream.of(
                move("open", 4, () -> workspace.scenes().open(dice.name(seat.sceneFiles()))),
                move(
                    "close a tab",
                    1,
                    () -> workspace.openFiles().close(dice.pick(workspace.openFiles().all()))),
                move(
                    "save another tab", 2, () -> seat.save(dice.pick(workspace.openFiles().all()))),
                move("save as", 1, this::saveAs),
                move(
                    "delete a file",
                    1,
                    () -> workspace.assetEdits().trash(dice.name(seat.files("")))),
                move("type in a script", 2, this::type),
                move("settle a clash", 5, this::settleClash),
                move("stop", 4, workspace.play()::stop)))
        .toList();
  }

  private Move move(String name, int weight, Runnable action) {
    return new Move(name, weight, () -> seat.attempt(action));
  }

  /** First a family, such as "add", so that a large one does not crowd out the rest. */
  private void command() {
    select();
    Map<String, List<String>> families =
        seat.commands.all().stream()
            .filter(command -> command.enabled().getAsBoolean())
            .map(Command::id)
            .collect(
                Collectors.groupingBy(
                    id -> id.replaceFirst("(?<!prefab)\\..*", ""),
                    TreeMap::new,
                    Collectors.toList()));
    seat.commands.run(dice.name(dice.pick(List.copyOf(families.values()))));
  }

  private int node() {
    Tree tree = workspace.active().tree();
    int slot = dice.pick(tree.subtree(tree.root()).boxed().toList());
    dice.note("    node " + tree.id(slot) + " of " + workspace.active().document().title());
    return slot;
  }

  private Selection select() {
    workspace
        .active()
        .select(dice.below(4) == 0 ? Selection.of(node(), node(), node()) : Selection.of(node()));
    return workspace.active().selection();
  }

  private void edit(Edit edit) {
    if (workspace.active().isEditable()) {
      workspace.active().edit("Edit", edit);
    }
  }

  private void setValue() {
    Selection nodes = select();
    int number = dice.below(100);
    Edit edit =
        switch (dice.name(List.of("position", "note", "wire", "script", "layer", "remove"))) {
          case "position" -> ValueEdits.set(nodes, List.of(Keys.POSITION), new Vec3(number, 0, 0));
          case "note" -> ValueEdits.set(nodes, List.of(Keys.NOTE), Value.of("note " + number));
          case "script" -> ValueEdits.addPart(nodes, Keys.SCRIPTS, dice.name(seat.files(".lua")));
          case "layer" ->
              ValueEdits.set(
                  nodes,
                  Keys.component("Collidable", "layer"),
                  Value.of(dice.pick(workspace.currentProject().get().settings().layers())));
          case "remove" ->
              ValueEdits.removePart(
                  nodes, Keys.COMPONENTS, dice.name(List.of("Mesh", "MapMesh", "Terrain")));
          default ->
              ValueEdits.set(
                  nodes,
                  Keys.param(dice.name(seat.files(".lua")), "to"),
                  ValueEdits.wireTo(workspace.active().tree(), node()));
        };
    edit(edit);
  }

  private void sculpt() {
    Tree tree = workspace.active().tree();
    String type = dice.name(List.of("Terrain", "MapMesh"));
    String id =
        dice.name(
            tree.subtree(tree.root())
                .filter(slot -> tree.data(slot).components().has(type))
                .mapToObj(tree::id)
                .toList());
    if (!workspace.active().isEditable()) {
      return;
    }
    if (type.equals("MapMesh")) {
      Shapes.shape(workspace, id, Block.STAIRS.of(new Vec3(1 + dice.below(9), 1, 2)));
    } else if (Shapes.terrainIn(workspace, id) != null) {
      Shapes.hill(workspace, id, 2 + dice.below(60), 1 + dice.below(9));
    }
  }

  private void cut() {
    SolidEdits solids = SolidEdits.of(workspace.active(), workspace.editorAssets());
    Vector3d at = new Vector3d(dice.below(5) / 4.0, 0, 0);
    edit(
        dice.flip()
            ? solids.cut(
                FaceEdits.move(Block.CYLINDER.of(Vec3.ONE), new Matrix4d().translation(at)),
                solids.among(select().slots()).toList())
            : solids.clip(select(), at, new Vector3d(1, 0, 0), SolidEdits.Keep.BOTH));
  }

  private void scatter() {
    Tree tree = workspace.active().tree();
    int slot =
        dice.pick(
            tree.subtree(tree.root())
                .filter(each -> Scatter.TYPE.in(tree.data(each).components()) != null)
                .boxed()
                .toList());
    DrawList scene =
        new DrawList(
            tree, ViewOverrides.PLAIN, AssetCache.of(workspace.currentProject().get(), _ -> {}));
    ScatterStroke stroke =
        new ScatterStroke(scene, tree, slot, tree.slotOf("land"), new Random(dice.below(100)));
    stroke.moveTo(new Vector3d(dice.below(9), 0, 0), 4, dice.below(3) == 0);
    edit(stroke.edit());
  }

  private void replace() {
    select();
    workspace.prefabs().replaceSelection(dice.name(seat.files(SceneFile.PREFAB_SUFFIX)));
  }

  private void apply() {
    Tree tree = workspace.active().tree();
    String id =
        dice.name(
            tree.subtree(tree.root())
                .filter(
                    slot -> tree.data(slot).isFromPrefab() && PrefabOverride.existsIn(tree, slot))
                .mapToObj(tree::id)
                .toList());
    List<PrefabLevel> levels = PrefabLevel.of(tree, id);
    if (workspace.active().isEditable() && !levels.isEmpty()) {
      workspace
          .prefabs()
          .apply(
              PrefabOverride.of(tree, tree.slotOf(id)).toList(),
              levels.subList(0, 1 + dice.below(levels.size())));
    }
  }

  private void moveFile() {
    boolean isFolder = dice.below(4) == 0;
    String from = dice.name(isFolder ? workspace.assets().folders() : seat.files(""));
    String name = "moved" + dice.below(1000);
    if (workspace.active().isEditable()) {
      workspace
          .assetEdits()
          .move(
              from,
              isFolder
                  ? name
                  : Ids.join(Ids.owner(from), name + Ids.last(from).replaceFirst("^[^.]*", "")));
    }
  }

  private void configure() {
    SettingsDraft draft = new SettingsDraft(workspace.currentProject().get().settings());
    if (dice.flip()) {
      draft.addLayer();
    }
    draft.layers.getLast().name = "Layer" + dice.below(1000);
    if (workspace.active().isEditable()) {
      workspace.assetEdits().configure(draft);
    }
  }

  private void saveAs() {
    Document document = workspace.active().document();
    if (!document.isPrefab() && workspace.active().isEditable() && !document.isShared()) {
      workspace
          .saver()
          .save(
              document,
              Assets.freePath(seat.files(""), "scenes", "copy", SceneFile.SCENE_SUFFIX),
              () -> {});
    }
  }

  private void type() {
    String line = "-- typed " + dice.below(1000) + "\n";
    workspace
        .scripts()
        .open(dice.name(seat.files(".lua")), buffer -> buffer.setText(buffer.text() + line));
  }

  private void settleClash() {
    OpenFile<?> file =
        dice.pick(
            workspace.openFiles().all().stream().filter(open -> open.clash() != null).toList());
    if (requireNonNull(file.clash()).isReadable()
        && dice.name(List.of("theirs", "mine")).equals("theirs")) {
      workspace.disk().takeTheirs(file);
    } else {
      workspace.disk().keepMine(file);
    }
  }
}
