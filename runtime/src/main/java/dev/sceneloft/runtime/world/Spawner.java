package dev.sceneloft.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Makes nodes: empty ones, prefab instances, and whole files read in the background. */
final class Spawner {
  private final World world;
  private final Stage stage;
  private final SceneLoader loader;
  private final Map<String, Template> byName = new HashMap<>();
  private final Map<Node, Load> loads = new LinkedHashMap<>();

  /** A file being read in the background, and what reading it has to report. */
  record Load(CompletableFuture<Template> file, Queue<Message> messages) {}

  Spawner(World world) {
    this.world = world;
    stage = world.stage;
    loader = new SceneLoader(world.project(), world::report);
  }

  Node create(String name, Node.State state) {
    makeRoom(1);
    return stage.admit(
        stage.tree.add(NodeData.plain(stage.freshId(), Fields.of(Keys.NAME, Value.of(name)))),
        state);
  }

  Node spawn(String prefab, Node parent) {
    int parentSlot = stage.movable(parent);
    Template template =
        byName.computeIfAbsent(prefab, name -> loader.template(world.project().prefabPath(name)));
    if (stage.tree.depth(parentSlot) + 1 + template.height() > Limits.TREE_DEPTH) {
      throw new BadInput(Limits.TOO_DEEP);
    }
    Node node = stage.admit(instantiate(template), Node.State.NULL);
    finish(node, template);
    stage.place(node.slot, parentSlot, parent.state());
    return node;
  }

  Node ghost(String prefab) {
    Node root =
        prefab.isEmpty()
            ? create("Ghost", Node.State.NULL)
            : spawn(prefab, create("", Node.State.NULL));
    Node holder = root.parent();
    root.subtree().forEach(node -> node.ghost = root);
    stage.place(root.slot, NodeTable.NONE, Node.State.GHOST);
    if (holder != null) {
      stage.destroy(holder);
    }
    return root;
  }

  Node load(String uidOrPath) {
    Node node = create(uidOrPath, Node.State.LOADING);
    loads.put(node, read(uidOrPath));
    return node;
  }

  Load read(String uidOrPath) {
    Queue<Message> messages = new ConcurrentLinkedQueue<>();
    return new Load(
        CompletableFuture.supplyAsync(
            () -> {
              SceneLoader own = new SceneLoader(world.project(), messages::add);
              String path = uidOrPath.endsWith(".json") ? uidOrPath : own.pathOfUid(uidOrPath);
              if (path == null) {
                throw new BadInput("no scene or prefab has the uid \"" + uidOrPath + "\"");
              }
              return own.template(path);
            },
            Thread::startVirtualThread),
        messages);
  }

  @Nullable String pathOfUid(String uid) {
    return loader.pathOfUid(uid);
  }

  /** Waits for a file and gives its cached root; or reports why not, and gives null. */
  @Nullable Node build(Load load) {
    Node node = create("", Node.State.LOADING);
    arrive(node, load);
    return node.state() == Node.State.CACHED ? node : null;
  }

  /** Takes in the loads that have finished or, waiting for them, all. */
  void collect(boolean wait) {
    for (Node node : List.copyOf(loads.keySet())) {
      if (wait || requireNonNull(loads.get(node)).file().isDone()) {
        arrive(node, requireNonNull(loads.remove(node)));
      }
    }
  }

  private void arrive(Node node, Load load) {
    try {
      Template template = load.file().join();
      load.messages().forEach(world::report);
      if (node.state() == Node.State.LOADING) {
        stage.transfer(node, stage.admit(instantiate(template), Node.State.CACHED).slot);
        finish(node, template);
      }
    } catch (CompletionException | BadInput failure) {
      Throwable cause = failure instanceof BadInput ? failure : failure.getCause();
      world.report(
          cause instanceof BadInput bad ? bad.report() : Message.error("loading failed: " + cause));
      stage.destroy(node);
    }
  }

  private int instantiate(Template template) {
    makeRoom(template.size());
    NodeData root = template.tree().data(template.tree().root());
    return template.instantiate(
        stage.tree, stage.freshId(), Fields.of(Keys.NAME, Value.of(root.name())));
  }

  private void finish(Node node, Template template) {
    node.generatedUid = template.tree().id(template.tree().root());
    node.header = template.tree().header();
    world.lifecycle.attachBehaviours(node.slot);
  }

  private void makeRoom(int nodes) {
    stage.checkMayChange(null);
    if (stage.tree.size() + nodes > Limits.NODES) {
      throw new BadInput("the World would have " + Limits.TOO_MANY_NODES);
    }
  }
}
