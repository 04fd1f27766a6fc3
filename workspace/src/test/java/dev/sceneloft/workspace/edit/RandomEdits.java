package dev.sceneloft.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;

/** Makes seeded edits of every kind to a document. */
public final class RandomEdits {
  private static final String SCRIPT = "scripts/s.lua";
  private static final int ENOUGH_NODES = 150;

  private final TestProject project;
  private final Random random;
  private final Duplication duplication = new Duplication();

  public RandomEdits(TestProject project, long seed) {
    this.project = project;
    random = new Random(seed);
  }

  /** Writes a small scene with wires and scripts, and the prefab that the edits place. */
  public static void prepare(TestProject project) {
    project
        .prefab("gun", Editing.wired("gun", "", "tip"), "{'id': 'tip', 'components': {'Mesh': {}}}")
        .scene(
            Editing.wired("a", "", "b"),
            "{'id': 'b', 'scripts': {'scripts/z.lua': {}, 'scripts/s.lua': {}}}");
  }

  public void make(Document document, int count) {
    for (int i = 0; i < count; i++) {
      try {
        if (random.nextInt(20) == 0) {
          document.undo();
        } else {
          document.edit("Random", next(document.tree()));
        }
      } catch (BadInput refused) {
        assertThat(refused.getMessage())
            .containsAnyOf("root", "part of a prefab", "into itself", "own order");
      }
    }
  }

  private Edit next(Tree tree) {
    int[] all = tree.subtree(tree.root()).toArray();
    int one = all[random.nextInt(all.length)];
    int other = all[random.nextInt(all.length)];
    Selection some = Selection.of(all[random.nextInt(all.length)], one);
    String name = "made" + random.nextInt(Integer.MAX_VALUE);
    return switch (random.nextInt(all.length > ENOUGH_NODES ? 7 : 0, 21)) {
      case 0 -> TreeEdits.add(Preset.of(Mesh.Shape.CUBE), one, Vec3.ONE);
      case 1 -> duplication.duplicate(some);
      case 2 -> duplication.repeat(some);
      case 3 -> PrefabEdits.place(template("prefabs/gun.prefab.json"), one, null);
      case 4 -> TreeEdits.group(some);
      case 5, 6 -> paste(tree, some, other);
      case 7 -> TreeEdits.rename(one, name);
      case 8 -> TreeEdits.delete(Selection.of(one));
      case 9, 10 ->
          TreeEdits.move(
              some, other, random.nextBoolean() ? NodeTable.NONE : tree.lastChild(other));
      case 11 ->
          ValueEdits.set(
              some, Keys.component("Mesh", "color"), new Vec3(random.nextDouble(), 0, 0));
      case 12 -> ValueEdits.addPart(some, Keys.SCRIPTS, SCRIPT);
      case 13 ->
          ValueEdits.removePart(
              some, Keys.SCRIPTS, random.nextBoolean() ? SCRIPT : "scripts/z.lua");
      case 14 -> ValueEdits.set(some, Keys.param(SCRIPT, "to"), ValueEdits.wireTo(tree, other));
      case 15 -> saveAsPrefab(tree, one, "prefabs/" + name + ".prefab.json");
      case 16 -> TreeEdits.reorder(some, random.nextBoolean() ? 1 : -1);
      case 17 -> ValueEdits.set(some, List.of(Keys.TAGS), Value.texts(List.of(name)));
      case 18 ->
          ValueEdits.setInScene(
              List.of(Keys.LIGHTING, "fogDensity"), Value.of(random.nextDouble()));
      case 19 -> ValueEdits.resetPart(some, Keys.COMPONENTS, "Mesh");
      default ->
          Edit.of(draft ->
              PoseEdits.turn(
                  draft, one, new Vector3d(), new Vector3d(0, 1, 0), random.nextDouble()));
    };
  }

  private Edit paste(Tree tree, Selection nodes, int beside) {
    ClipboardContent clipping =
        ClipboardContent.parse(
            ClipboardContent.of(tree, nodes).text(Components.builtIn()), Components.builtIn());
    return clipping.pasteNodes(
        new SceneLoader(project.open(), _ -> {}).expand(clipping.file()),
        beside,
        random.nextBoolean());
  }

  private Edit saveAsPrefab(Tree tree, int slot, String path) {
    new SceneWriter(Components.builtIn())
        .save(PrefabEdits.extract(tree, slot, path), project.root().resolve(path));
    return PrefabEdits.replace(slot, template(path));
  }

  private Template template(String path) {
    return new SceneLoader(project.open(), project.messages::add).template(path);
  }

  /** What a user sees of each node, in order. */
  public static List<String> shown(Tree tree) {
    return tree.subtree(tree.root())
        .mapToObj(slot -> {
          NodeData node = tree.data(slot);
          List<String> targets =
              References.in(node.scripts()).stream()
                  .map(ref -> ref.node() == null ? -1 : tree.resolve(ref.node()))
                  .map(target -> target < 0 ? "" : tree.id(target))
                  .toList();
          return List.of(
                  node.id(),
                  node.name(),
                  tree.depth(slot),
                  Pose.of(tree, slot),
                  String.valueOf(Mesh.TYPE.in(node.components())),
                  node.scripts().keys(),
                  targets)
              .toString();
        })
        .toList();
  }
}
