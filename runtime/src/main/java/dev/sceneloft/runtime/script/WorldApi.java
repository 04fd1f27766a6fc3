package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The global functions that find, make and end nodes, and {@code require}. */
public final class WorldApi {
  private WorldApi() {}

  static void declare(Members<LuaHost> api) {
    api.function(
        "find(name: string): Node?",
        "The first awake node with a name: in the stage, then in the global trees.",
        Access.SHARED,
        (host, arguments) -> NodeHandle.orNil(host.world.find(Args.text(arguments, 1))));
    api.function(
        "findAll(name: string): Node[]",
        "Every awake node with a name, in tree order.",
        Access.SHARED,
        (host, arguments) -> NodeHandle.list(host.world.findAll(Args.text(arguments, 1))));
    api.function(
        "findTagged(tag: string): Node[]",
        "Every awake node with a tag, in tree order.",
        Access.SHARED,
        (host, arguments) -> NodeHandle.list(host.world.findTagged(Args.text(arguments, 1))));
    api.function(
        "findScript(kind: string): Script?",
        "The first script of a kind.",
        Access.SHARED,
        (host, arguments) ->
            scripts(host, arguments)
                .findFirst()
                .<LuaValue>map(Script::handle)
                .orElse(LuaValue.NIL));
    api.function(
        "findScripts(kind: string): Script[]",
        "Every script of a kind, in tree order.",
        Access.SHARED,
        (host, arguments) ->
            LuaValues.list(scripts(host, arguments).toList().stream().map(Script::handle)));
    api.function(
        "spawn(prefab: string, worldPos?: Place, configure?: function, parent?: Node): Node",
        "Places a prefab and calls `configure(root)` at once. Its scripts come up at the start of the next frame.",
        Access.SHARED,
        WorldApi::spawn);
    api.action(
        "destroy(node: Node)",
        "Takes a subtree out of ticks and look-ups at once. Its fields can be read until the frame ends. Only the server can destroy a replicated node.",
        Access.SHARED,
        (host, arguments) -> host.world.requestDestroy(NodeHandle.argument(arguments, 1)));
    api.function(
        "moveTowards(node: Node, place: Place, maxDelta: number): boolean",
        "The same as `node:moveTowards`.",
        Access.WRITES_WORLD,
        (_, arguments) ->
            LuaValue.valueOf(
                NodeHandle.argument(arguments, 1)
                    .moveTowards(LuaVector.read(arguments, 2), Args.number(arguments, 3))));
    api.function(
        "require(module: string): any",
        "Runs `scripts/MODULE.lua`, once a game, and gives what it returned.",
        Access.SHARED,
        (host, arguments) -> host.modules.require(Args.text(arguments, 1)));
  }

  /** A node argument for which nil means the world root. */
  static Node parentArgument(World world, Varargs arguments, int index) {
    Node parent = arguments.isnil(index) ? world.root() : NodeHandle.argument(arguments, index);
    if (parent == null) {
      throw new BadInput("the World has no root");
    }
    return parent;
  }

  static LuaValue spawn(LuaHost host, Varargs arguments) {
    Vector3d place = arguments.isnil(2) ? null : LuaVector.read(arguments, 2);
    LuaValue configure = arguments.isnil(3) ? LuaValue.NIL : Args.function(arguments, 3);
    Node node = host.world.spawn(Args.text(arguments, 1), parentArgument(host.world, arguments, 4));
    if (place != null) {
      place(node, place);
    }
    if (!configure.isnil()) {
      configure.call(NodeHandle.of(node));
    }
    return NodeHandle.of(node);
  }

  /** Puts a new node at a world position, or takes it away again. */
  public static void place(Node node, Vector3d place) {
    try {
      node.setWorldPosition(place);
    } catch (BadInput misplaced) {
      node.world().destroyNode(node);
      throw misplaced;
    }
  }

  private static Stream<Script> scripts(LuaHost host, Varargs arguments) {
    String kind = Project.stem(Args.text(arguments, 1));
    return host.world
        .findScripted(kind)
        .flatMap(Script::on)
        .filter(script -> script.kind().equals(kind));
  }
}
