package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.rewrite.FileEdit;
import dev.sceneloft.workspace.text.ValueText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves overrides into one of the prefabs that they came through. They are dropped from the
 * document, and from the prefabs in between. A wire that leaves the prefab stays an override.
 */
public final class PrefabApply {
  private final Tree document;
  private final List<PrefabLevel> chain;
  private final List<Draft> drafts;
  private final List<Consumer<Draft>> documentSteps = new ArrayList<>();

  /** The ids that added nodes get in the prefab, by those that they had. */
  private final Map<String, String> moved = new HashMap<>();

  private final List<String> left = new ArrayList<>();

  /** {@code chain} runs from the outermost level to the one that takes the overrides. */
  public PrefabApply(Tree document, List<PrefabOverride> overrides, List<PrefabLevel> chain) {
    this.document = document;
    this.chain = chain;
    drafts = chain.stream().map(level -> new Draft(level.tree().fork().snapshot())).toList();
    List<PrefabOverride> fitting = overrides.stream().filter(this::fits).toList();
    overrides.stream()
        .filter(override -> !fits(override))
        .forEach(override -> leave(override, whyUnfit(override)));
    addNodes(
        fitting.stream()
            .filter(override -> override.sort() == PrefabOverride.Sort.ADDED_NODE)
            .toList());
    fitting.stream()
        .filter(override -> override.sort() == PrefabOverride.Sort.VALUE)
        .forEach(this::setValue);
    fitting.stream()
        .filter(override -> override.sort() == PrefabOverride.Sort.REMOVED_NODE)
        .forEach(this::removeNode);
  }

  /** The overrides that cannot go into this prefab and stay, in words, each with its reason. */
  public List<String> left() {
    return List.copyOf(left);
  }

  /** Whether none of the overrides can go into this prefab. */
  public boolean isEmpty() {
    return documentSteps.isEmpty();
  }

  /** The prefab files that change. */
  public List<FileEdit> files() {
    return IntStream.range(0, chain.size())
        .filter(i -> !drafts.get(i).patch().isEmpty())
        .mapToObj(i ->
            new FileEdit(
                Collapse.toFile(chain.get(i).tree(), chain.get(i).prefab()),
                Collapse.toFile(drafts.get(i).tree(), chain.get(i).prefab())))
        .toList();
  }

  /** What changes in the document, which must then be expanded again. */
  public Edit edit() {
    return Edit.of(draft -> {
      documentSteps.forEach(step -> step.accept(draft));
      if (!moved.isEmpty()) {
        TreeEdits.rewire(
            draft,
            ref ->
                ref.node() != null && moved.containsKey(ref.node())
                    ? ref.withNode(inDocument(moved.get(ref.node())))
                    : ref);
      }
    });
  }

  private boolean fits(PrefabOverride override) {
    return override.levels(document).stream()
        .limit(chain.size())
        .map(PrefabLevel::head)
        .toList()
        .equals(chain.stream().map(PrefabLevel::head).toList());
  }

  private String whyUnfit(PrefabOverride override) {
    if (override.sort() == PrefabOverride.Sort.ORPHAN) {
      return "its node has left the prefab";
    }
    return PrefabLevel.of(document, override.anchor()).stream()
            .limit(chain.size())
            .anyMatch(override::placesRootOf)
        ? "an instance's name and placement are its own"
        : "what it changes is not in that prefab";
  }

  private void leave(PrefabOverride override, String reason) {
    left.add(override.text() + " (" + reason + ")");
  }

  private void leaveWire(NodeData node, List<String> wire) {
    String target =
        References.in(requireNonNull(node.own().at(wire))).stream()
            .filter(this::leadsOut)
            .findFirst()
            .map(ref -> " to " + ValueText.of(ref))
            .orElse("");
    leave(PrefabOverride.value(node, wire), "a wire cannot lead out of a prefab" + target);
  }

  private int target(PrefabOverride override, int level) {
    return override.levels(document).get(level).slot();
  }

  private void setValue(PrefabOverride override) {
    List<String> path = override.path();
    Fields alone =
        Fields.EMPTY.withPath(path, document.data(document.slotOf(override.id())).own().at(path));
    List<List<String>> outward = OutgoingWires.outwardPaths(alone, this::leadsOut);
    outward.forEach(wire -> leaveWire(document.data(document.slotOf(override.id())), wire));
    if (outward.contains(path)) {
      return;
    }
    Value value = inward(alone).at(path);
    Draft prefab = drafts.getLast();
    int slot = target(override, chain.size() - 1);
    ValueEdits.store(
        prefab,
        slot,
        path,
        value == Value.Null.NULL && prefab.tree().data(slot).base().at(path) == null
            ? null
            : value);
    for (int level = 0; level < chain.size() - 1; level++) {
      ValueEdits.drop(drafts.get(level), target(override, level), path);
    }
    documentSteps.add(draft -> {
      override.revert(draft);
      outward.forEach(wire -> draft.put(draft.tree().slotOf(override.id()), wire, alone.at(wire)));
    });
  }

  private void removeNode(PrefabOverride override) {
    int slot = target(override, chain.size() - 1);
    if (drafts.getLast().tree().contains(slot)) {
      TreeEdits.delete(Selection.of(slot)).writeTo(drafts.getLast());
    }
    documentSteps.add(override::revert);
  }

  private void addNodes(List<PrefabOverride> added) {
    Draft prefab = drafts.getLast();
    int[] tops = added.stream().mapToInt(override -> document.slotOf(override.id())).toArray();
    List<NodeData> nodes =
        Arrays.stream(tops).flatMap(document::subtree).mapToObj(document::data).toList();
    Set<String> around = chain.stream().map(PrefabLevel::prefab).collect(Collectors.toSet());
    nodes.stream()
        .filter(node ->
            node.instance() != null && !Collections.disjoint(node.instance().prefabs(), around))
        .findFirst()
        .ifPresent(node -> {
          throw new BadInput(
              "a prefab cannot contain itself, and \""
                  + node.name()
                  + "\" is an instance of "
                  + requireNonNull(node.instance()).prefab());
        });
    Copier copier = new Copier(document, tops, prefab, false);
    nodes.forEach(node -> moved.put(node.id(), copier.idOfCopy(node.id())));
    for (int i = 0; i < tops.length; i++) {
      int parent = target(added.get(i), chain.size() - 1);
      copier.insert(tops[i], parent, prefab.tree().lastChild(parent));
      documentSteps.add(added.get(i)::revert);
    }
    for (NodeData node : nodes) {
      String id = requireNonNull(moved.get(node.id()));
      int copy = prefab.tree().slotOf(id);
      prefab.putAll(
          copy,
          inward(node.own().without(Keys.PARENT))
              .with(Keys.NAME, prefab.tree().data(copy).own().get(Keys.NAME)));
      for (List<String> wire : OutgoingWires.outwardPaths(node.own(), this::leadsOut)) {
        leaveWire(node, wire);
        List<String> path =
            Stream.concat(Stream.of(Keys.OVERRIDES, Ids.tail(inDocument(id))), wire.stream())
                .toList();
        documentSteps.add(draft ->
            draft.put(draft.tree().slotOf(chain.getFirst().head()), path, node.own().at(wire)));
      }
    }
  }

  /** Fields as the prefab would hold them: with its ids, and without the wires that leave it. */
  private Fields inward(Fields own) {
    return References.map(
        OutgoingWires.withoutOutward(own, this::leadsOut),
        ref -> ref.node() == null ? ref : ref.withNode(inPrefab(ref.node())));
  }

  private boolean leadsOut(Ref ref) {
    return ref.node() != null && inPrefab(ref.node()) == null;
  }

  private @Nullable String inPrefab(String path) {
    int slot = document.resolve(path);
    String id = slot == NodeTable.NONE ? path : document.id(slot);
    if (moved.containsKey(id)) {
      return moved.get(id);
    }
    for (PrefabLevel level : chain) {
      int inner =
          Ids.isWithin(id, level.head()) ? level.instance().find(Ids.tail(id)) : NodeTable.NONE;
      if (inner == NodeTable.NONE) {
        return null;
      }
      id = level.tree().id(inner);
    }
    return id;
  }

  private String inDocument(String prefabId) {
    String id = prefabId;
    for (PrefabLevel level : chain.reversed()) {
      id = Ids.join(level.head(), level.instance().innerId(id));
    }
    return id;
  }
}
