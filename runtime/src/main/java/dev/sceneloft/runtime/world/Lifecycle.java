package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Brings behaviours up and takes them down, parents before their children. */
final class Lifecycle {
  /** From this many behaviours on, a tree comes up a level at a time. */
  static final int LARGE_TREE = 256;

  private final World world;
  private final boolean byLevel;
  private final List<BehaviourSource> sources;
  private final Set<String> unknownLayers = new HashSet<>();

  /** Trees with behaviours that have not started, in the order they arrived. */
  private final SequencedSet<Node> arriving = new LinkedHashSet<>();

  Lifecycle(World world, List<BehaviourSource> sources, boolean byLevel) {
    this.sources = List.copyOf(sources);
    this.world = world;
    this.byLevel = byLevel;
  }

  /** Gives a new tree its behaviours and its authored tick order. */
  void attachBehaviours(int top) {
    NodeTable tree = world.stage.tree;
    // Most nodes are scenery like the one before, and asking every plugin about each is slow.
    Fields scenery = null;
    for (int slot = top; slot != NodeTable.NONE; slot = tree.next(slot, top)) {
      NodeData data = tree.data(slot);
      if (!data.scripts().isEmpty()) {
        askSources(slot, data);
      } else if (scenery == null || !data.components().hasShapeOf(scenery)) {
        scenery = askSources(slot, data) ? scenery : data.components();
      }
      String layer = data.fields().text(Keys.LAYER);
      if (layer != null
          && !world.project().settings().hasLayer(layer)
          && unknownLayers.add(layer)) {
        world.report(
            Message.warning("the project has no layer \"" + layer + "\", so Default is used")
                .on(data.id(), data.name()));
      }
      for (String id : data.after()) {
        Node first = world.stage.byPath(id);
        if (first != null) {
          world.dependencies.add(first, world.stage.node(slot));
        } else {
          world.report(
              Message.warning("\"after\" names \"" + id + "\", which is not there")
                  .on(data.id(), data.name()));
        }
      }
    }
  }

  /** Whether any of them applied. */
  private boolean askSources(int slot, NodeData data) {
    boolean applied = false;
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i).appliesTo(data)) {
        Node node = world.stage.node(slot);
        sources.get(i).create(node).forEach(behaviour -> attach(node, behaviour));
        applied = true;
      }
    }
    return applied;
  }

  void add(Node node, Behaviour behaviour) {
    attach(node, behaviour);
    arriving.add(node);
  }

  /** Tells the behaviours of a subtree that it has moved, woken or fallen asleep. */
  void follow(int top) {
    List<Runner> runners = runners(top);
    for (Runner runner : runners) {
      if (!runner.started && runner.node.isActive()) {
        arriving.add(world.stage.node(top));
        break;
      }
    }
    runners.stream().filter(runner -> runner.started).forEach(world.schedule::add);
    for (Runner runner : runners) {
      if (runner.started) {
        announce(runner);
      }
    }
  }

  /** Starts all that has arrived since the last boundary. */
  void startArrivals() {
    if (arriving.isEmpty()) {
      return;
    }
    List<Runner> fresh = new ArrayList<>();
    for (Node top : withoutInner(List.copyOf(arriving))) {
      int from = fresh.size();
      for (Runner runner : runners(top.slot)) {
        if (!runner.started && runner.node.isActive()) {
          runner.started = true;
          fresh.add(runner);
        }
      }
      if (byLevel && fresh.size() - from >= LARGE_TREE) {
        sortByLevel(fresh.subList(from, fresh.size()), top.slot);
      }
    }
    arriving.clear();
    start(fresh);
  }

  void shutDown(int top) {
    List<Runner> runners = runners(top);
    runners.forEach(this::announce);
    for (Runner runner : runners) {
      if (runner.started) {
        runner.run(Hook.DESTROY, 0);
      }
      runner.stopped = true;
    }
  }

  private void start(List<Runner> fresh) {
    fresh.forEach(runner -> runner.starting = true);
    fresh.forEach(runner -> runner.attempt(runner.behaviour::prepare));
    for (Hook hook : List.of(Hook.INIT, Hook.BEGIN, Hook.ENABLE)) {
      if (hook == Hook.ENABLE) {
        for (Runner runner : fresh) {
          runner.starting = false;
          runner.enabled = runner.node.isActive();
        }
      }
      Runner[] pass =
          fresh.stream().filter(runner -> runner.behaviour.handles(hook)).toArray(Runner[]::new);
      world.dispatcher.run(
          new Dispatcher.Line(pass), hook, 0, byLevel && fresh.size() >= LARGE_TREE);
    }
    fresh.forEach(world.schedule::add);
  }

  private void announce(Runner runner) {
    boolean active = runner.node.isActive();
    if (runner.enabled != active && !runner.starting) {
      runner.enabled = active;
      runner.run(active ? Hook.ENABLE : Hook.DISABLE, 0);
    }
  }

  /** Drops trees that are gone, and those that come up as part of another. */
  private List<Node> withoutInner(List<Node> tops) {
    NodeTable tree = world.stage.tree;
    BitSet slots = new BitSet();
    tops.stream().filter(Node::isActive).forEach(top -> slots.set(top.slot));
    return tops.stream()
        .filter(top ->
            top.isActive()
                && IntStream.iterate(
                        tree.parent(top.slot), at -> at != NodeTable.NONE, tree::parent)
                    .noneMatch(slots::get))
        .toList();
  }

  private void sortByLevel(List<Runner> runners, int top) {
    NodeTable tree = world.stage.tree;
    int[] levels = new int[tree.capacity()];
    for (int slot = tree.next(top, top); slot != NodeTable.NONE; slot = tree.next(slot, top)) {
      levels[slot] = levels[tree.parent(slot)] + 1;
    }
    runners.sort(Comparator.comparingInt(runner -> levels[runner.node.slot]));
  }

  private List<Runner> runners(int top) {
    List<Runner> runners = new ArrayList<>();
    for (int slot = top; slot != NodeTable.NONE; slot = world.stage.tree.next(slot, top)) {
      Node node = world.stage.known(slot);
      if (node != null) {
        runners.addAll(node.runners);
      }
    }
    return runners;
  }

  private static void attach(Node node, Behaviour behaviour) {
    List<Runner> runners = new ArrayList<>(node.runners);
    runners.add(new Runner(node, behaviour, runners.size()));
    node.runners = List.copyOf(runners);
  }
}
