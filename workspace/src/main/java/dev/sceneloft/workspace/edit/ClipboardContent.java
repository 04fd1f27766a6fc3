package dev.sceneloft.workspace.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nodes, or one component or script, as they lie on the system's clipboard: a prefab file. */
public record ClipboardContent(SceneFile file) {
  private static final String NAME = "the clipboard";

  /** A header key. The root only holds what was copied, and is not pasted itself. */
  private static final String HOLDS = "clipboard";

  private static final String NODES = "nodes";
  private static final String PARTS = "parts";

  /** Subtrees, at their places in the world, with the wires that lead out of them. */
  public static ClipboardContent of(Tree tree, Selection nodes) {
    MutableTree holder = new MutableTree(1);
    holder.setRoots(
        holder.add(NodeData.plain(Ids.random(), Fields.of(Keys.NAME, Value.of("Copied")))));
    Draft draft = new Draft(holder.snapshot());
    NodeTable copies = draft.tree();
    int[] tops = TreeEdits.topsBelowRoot(tree, nodes, "copied");
    Copier copier = new Copier(tree, tops, draft, true);
    Arrays.stream(tops)
        .forEach(top -> copier.transplant(top, copies.root(), copies.lastChild(copies.root())));
    return new ClipboardContent(
        tops.length == 1
            ? new SceneFile(
                NAME, Fields.EMPTY, Collapse.entries(copies, copies.firstChild(copies.root())))
            : new SceneFile(
                NAME, Fields.of(HOLDS, Value.of(NODES)), Collapse.entries(copies, copies.root())));
  }

  /** One of a node's components or scripts; {@code group} says which. */
  public static ClipboardContent ofPart(NodeData node, String group, String name) {
    Fields part = Fields.of(group, Fields.of(name, node.fields().fields(group).fields(name)));
    return new ClipboardContent(
        new SceneFile(
            NAME,
            Fields.of(HOLDS, Value.of(PARTS)),
            List.of(new SceneFile.Entry(Ids.random(), null, part, 0))));
  }

  public static ClipboardContent parse(String text, Registry registry) {
    if (!text.contains("\"nodes\"")) {
      throw new BadInput("the clipboard holds no nodes and no component");
    }
    return new ClipboardContent(SceneReader.parse(text.getBytes(UTF_8), NAME, registry));
  }

  public String text(Registry registry) {
    return new String(new SceneWriter(registry).bytes(file), UTF_8);
  }

  public boolean holdsParts() {
    return PARTS.equals(file.header().text(HOLDS));
  }

  /** Gives nodes the copied component or script, in place of any that they have of that kind. */
  public Edit pasteParts(Selection nodes, Defaults defaults) {
    if (nodes.isEmpty()) {
      throw new BadInput("select the nodes to paste the component onto");
    }
    Fields copied = file.entries().getFirst().fields();
    return Edit.of(draft ->
        List.of(Keys.COMPONENTS, Keys.SCRIPTS)
            .forEach(group ->
                copied
                    .fields(group)
                    .forEach((name, part) ->
                        nodes
                            .slots()
                            .forEach(slot ->
                                draft.put(
                                    slot,
                                    List.of(group, name),
                                    draft.tree().data(slot).base().at(List.of(group, name)) == null
                                        ? part
                                        : whole(
                                            group,
                                            (Fields) part,
                                            defaults.ofPart(group, name)))))));
  }

  /**
   * An override is laid over its prefab, so it must spell out what the copy leaves at its default.
   */
  private static Fields whole(String group, Fields part, @Nullable Descriptor descriptor) {
    Fields whole = part;
    for (Field field : descriptor == null ? List.<Field>of() : descriptor.fields()) {
      List<String> path =
          group.equals(Keys.SCRIPTS) ? List.of(Keys.PARAMS, field.name()) : List.of(field.name());
      whole = whole.withPath(path, field.withDefaults(part.at(path)));
    }
    return whole;
  }

  /**
   * Pastes the nodes after another, or as its last children. They keep their ids if those are free,
   * so wires to nodes that were cut hold again.
   *
   * @param expanded this file with its prefabs
   */
  public Edit pasteNodes(Tree expanded, int beside, boolean asChildren) {
    int[] tops =
        file.header().has(HOLDS) ? expanded.children(expanded.root()).toArray() : expanded.roots();
    return draft -> {
      NodeTable tree = draft.tree();
      boolean inside = asChildren || !tree.contains(beside) || beside == tree.root();
      int parent = !tree.contains(beside) ? tree.root() : inside ? beside : tree.parent(beside);
      boolean free =
          file.entries().stream().allMatch(entry -> tree.slotOf(entry.id()) == NodeTable.NONE);
      Copier copier = new Copier(expanded, tops, draft, free);
      SiblingNames names = new SiblingNames(tree);
      Arrays.stream(tops)
          .forEach(top -> copier.name(top, names.claim(parent, expanded.data(top).name())));
      int after = inside ? tree.lastChild(parent) : TreeEdits.afterInherited(tree, parent, beside);
      int[] copies = new int[tops.length];
      for (int i = 0; i < tops.length; i++) {
        after = copier.transplant(tops[i], parent, after);
        copies[i] = after;
      }
      return Selection.of(copies);
    };
  }
}
