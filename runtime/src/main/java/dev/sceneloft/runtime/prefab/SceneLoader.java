package dev.sceneloft.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Loads scenes and prefabs of one project. It reads each prefab once, so make a new loader to see
 * files that have changed. Not for use by two threads at once.
 */
public final class SceneLoader {
  private final Project project;
  private final Consumer<Message> messages;
  private final Map<String, SceneFile> files = new HashMap<>();
  private final Map<String, BadInput> unreadable = new HashMap<>();
  private final Map<String, Extent> extents = new HashMap<>();
  private final Map<String, Template> templates = new HashMap<>();
  private final Set<String> reported = new HashSet<>();

  /** Instances that would make a prefab contain itself, each with the chain that shows it. */
  private final IdentityHashMap<SceneFile.Entry, String> cycles = new IdentityHashMap<>();

  private @Nullable Map<String, String> pathsByUid;

  /** How many nodes a file expands to, and how many prefabs deep it goes. */
  private record Extent(long nodes, int nesting) {}

  /** What is wrong but does not stop a file from opening goes to {@code messages}. */
  public SceneLoader(Project project, Consumer<Message> messages) {
    this.project = project;
    this.messages = messages;
  }

  public Tree load(String path) {
    return expand(project.currentScene(path));
  }

  /** Builds the tree of a file whose entries stand parents first. */
  public Tree expand(SceneFile file) {
    return expand(file, MutableTree::new);
  }

  /** As {@link #expand(SceneFile)}, but as a version of another tree, whose slots it keeps. */
  public Tree expand(SceneFile file, Tree earlier) {
    return expand(file, _ -> earlier.blank());
  }

  private Tree expand(SceneFile file, IntFunction<MutableTree> treeOfSize) {
    MutableTree tree = treeOfSize.apply((int) measure(file, new ArrayList<>()).nodes());
    tree.setHeader(file.header());
    for (SceneFile.Entry entry : file.entries()) {
      int slot =
          entry.prefab() == null
              ? tree.add(NodeData.plain(entry.id(), entry.fields()))
              : addInstance(tree, file, entry);
      if (tree.root() == NodeTable.NONE) {
        tree.setRoots(slot);
      } else {
        tree.append(slot, parentOf(tree, file, entry, slot));
      }
    }
    if (tree.height(tree.root()) > Limits.TREE_DEPTH) {
      throw new BadInput(file.name(), 0, Limits.TOO_DEEP);
    }
    return tree.snapshot();
  }

  /** The prefab, or scene, at a path, expanded. */
  public Template template(String path) {
    return template(read(path));
  }

  /** The path of the scene or prefab with this uid, or null. */
  public @Nullable String pathOfUid(String uid) {
    if (pathsByUid == null) {
      pathsByUid = new HashMap<>();
      for (String suffix : List.of(SceneFile.PREFAB_SUFFIX, SceneFile.SCENE_SUFFIX)) {
        for (String path : project.files(suffix)) {
          try {
            pathsByUid.putIfAbsent(
                String.valueOf(SceneReader.readUid(project.find(path), path)), path);
          } catch (BadInput _) {
            // A broken file is reported when something uses it.
          }
        }
      }
    }
    return pathsByUid.get(uid);
  }

  private Template template(SceneFile file) {
    Template template = templates.get(file.name());
    if (template == null) {
      template = new Template(file.name(), expand(file));
      templates.put(file.name(), template);
    }
    return template;
  }

  /** Counts before anything is built, so that a small file cannot ask for a huge tree. */
  private Extent measure(SceneFile file, List<String> chain) {
    chain.add(file.name());
    long nodes = 0;
    int nesting = 0;
    for (SceneFile.Entry entry : file.entries()) {
      SceneFile prefab =
          entry.prefab() == null || cycles.containsKey(entry) ? null : prefabOrNull(entry);
      if (prefab == null) {
        nodes++;
      } else if (chain.contains(prefab.name())) {
        cycles.put(
            entry,
            "a prefab cannot contain itself: "
                + String.join(" -> ", chain.subList(chain.indexOf(prefab.name()), chain.size()))
                + " -> "
                + prefab.name());
        nodes++;
      } else {
        Extent inner = extents.get(prefab.name());
        if (chain.size() + (inner == null ? 0 : inner.nesting()) > Limits.PREFAB_NESTING) {
          throw file.fault(
              entry, "prefabs are nested deeper than the limit of " + Limits.PREFAB_NESTING);
        }
        if (inner == null) {
          inner = measure(prefab, chain);
          extents.put(prefab.name(), inner);
        }
        nodes += inner.nodes();
        nesting = Math.max(nesting, inner.nesting() + 1);
      }
      if (nodes > Limits.NODES) {
        throw file.fault(entry, "with its prefabs expanded it has " + Limits.TOO_MANY_NODES);
      }
    }
    chain.removeLast();
    return new Extent(nodes, nesting);
  }

  private int addInstance(MutableTree tree, SceneFile file, SceneFile.Entry entry) {
    String cycle = cycles.get(entry);
    SceneFile prefab = cycle == null ? prefabOrNull(entry) : null;
    if (prefab != null) {
      return template(prefab).instantiate(tree, entry.id(), entry.fields());
    }
    String path = requireNonNull(entry.prefab());
    Message cause =
        cycle != null ? Message.error(cycle) : requireNonNull(unreadable.get(path)).report();
    String problem = cycle != null ? cycle : "cannot load the prefab " + cause.describe();
    NodeData placeholder =
        new NodeData(
            entry.id(), Fields.EMPTY, entry.fields(), new Instance(List.of(path), List.of(), null));
    if (reported.add(file.name() + problem)) {
      messages.accept(
          Message.error(problem).at(file.name(), entry.line()).on(entry.id(), placeholder.name()));
    }
    return tree.add(placeholder);
  }

  private int parentOf(MutableTree tree, SceneFile file, SceneFile.Entry entry, int slot) {
    String path = entry.parent();
    int parent = path == null ? tree.root() : tree.resolve(path);
    if (path == null || parent != NodeTable.NONE) {
      return parent;
    }
    // The prefab is missing or has lost that node. The stated parent is kept for when it is back.
    NodeData node = tree.data(slot);
    tree.setData(slot, node.withOwn(node.own().with(Keys.PARENT, Value.of(path))));
    messages.accept(
        Message.warning(
                "the parent \""
                    + path
                    + "\" is not in its prefab, so the node stands under the instance")
            .at(file.name(), entry.line())
            .on(node.id(), node.name()));
    return tree.slotOf(Ids.head(path));
  }

  /** The file of an instance's prefab, by path or else by uid. */
  private @Nullable SceneFile prefabOrNull(SceneFile.Entry entry) {
    String path = requireNonNull(entry.prefab());
    SceneFile file = readOrNull(path);
    String uid = entry.fields().text(Keys.PREFAB_UID);
    String moved = file == null && uid != null ? pathOfUid(uid) : null;
    return moved == null ? file : readOrNull(moved);
  }

  private @Nullable SceneFile readOrNull(String path) {
    try {
      return unreadable.containsKey(path) ? null : read(path);
    } catch (BadInput fault) {
      unreadable.put(path, fault);
      return null;
    }
  }

  private SceneFile read(String path) {
    SceneFile file = files.get(path);
    if (file == null) {
      // Two spellings of one path must give the same entries, which cycles are recorded on.
      file =
          files.computeIfAbsent(
              Project.normalize(path),
              name ->
                  Model.isNamedBy(name)
                      ? ModelPrefab.read(project, name)
                      : project.currentScene(name));
      files.put(path, file);
    }
    return file;
  }
}
