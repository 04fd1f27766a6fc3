package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.BehaviourSource;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives the nodes of one World their Lua scripts. A World without any never starts Lua. */
public final class LuaScripts implements BehaviourSource, AutoCloseable {
  private final UnaryOperator<String> sources;
  private final List<Node> scripted = new ArrayList<>();
  private int alive;
  private volatile @Nullable LuaHost host;
  private volatile boolean interrupted;

  /** {@code sources} gives the text of the script at a path, or throws {@code BadInput}. */
  public LuaScripts(UnaryOperator<String> sources) {
    this.sources = sources;
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return !node.scripts().isEmpty();
  }

  @Override
  public List<? extends Behaviour> create(Node node) {
    LuaHost lua = hostFor(node.world());
    List<Script> scripts = new ArrayList<>(1);
    node.data()
        .scripts()
        .forEach((path, settings) -> {
          if (settings instanceof Fields fields && fields.flag(Keys.ENABLED, true)) {
            scripts.add(new Script(lua, node, path));
          }
        });
    scripted.add(node);
    if (scripted.size() > 2 * alive + 64) {
      forgetTheDead();
    }
    return scripts;
  }

  /** Copies a node's current params into the World's tree, where snapshots show them. */
  public static void showParams(Node node) {
    Script.on(node).forEach(script -> script.params.show());
  }

  /** Between frames: takes in a script that has changed, in every node that runs it. */
  public void reload(String path) {
    LuaHost lua = host;
    if (lua != null) {
      lua.reload(path);
    }
  }

  /** Between frames: sets a param of one of a node's scripts, or whether that script runs. */
  public void set(Node node, List<String> path, @Nullable Value value) {
    String file = path.get(1);
    node.show(path, value);
    Script.on(node)
        .filter(script -> script.path.equals(file))
        .findFirst()
        .ifPresentOrElse(
            script -> script.applySetting(path),
            () -> {
              if (node.data().scripts().fields(file).flag(Keys.ENABLED, true)) {
                node.addBehaviour(new Script(hostFor(node.world()), node, file));
              }
            });
  }

  /** As {@link #showParams(Node)} for every node, unless more than so many have scripts. */
  public void showParams(int most) {
    if (scripted.size() <= most) {
      forgetTheDead();
      scripted.forEach(LuaScripts::showParams);
    }
  }

  private void forgetTheDead() {
    scripted.removeIf(node -> !node.isValid());
    alive = scripted.size();
  }

  /** From any thread: cuts short the script that is running, and runs no more. */
  public void interrupt() {
    interrupted = true;
    LuaHost lua = host;
    if (lua != null) {
      lua.machine.interrupt();
    }
  }

  LuaHost hostFor(World world) {
    LuaHost lua = host;
    if (lua == null) {
      lua = new LuaHost(world, sources, this::scripts);
      host = lua;
      if (interrupted) {
        lua.machine.interrupt();
      }
    }
    return lua;
  }

  private List<Script> scripts() {
    forgetTheDead();
    return scripted.stream().flatMap(Script::on).toList();
  }

  @Override
  public void close() {
    LuaHost lua = host;
    if (lua != null) {
      lua.close();
    }
  }
}
