package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.vm.Args;
import dev.sceneloft.runtime.script.vm.Interpreter;
import dev.sceneloft.runtime.script.vm.Native;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code net} table of a game that is its own server, with no one connected. */
final class NetApi {
  /** The peer number of the server. */
  private static final LuaValue SERVER = LuaValue.ZERO;

  private static final List<String> EVENTS = List.of("playerJoined", "playerLeft");
  private static final int DEEPEST = 32;

  private NetApi() {}

  /** A function that a script has registered for a message. */
  record Handler(Script owner, LuaValue function) {}

  static void declare(Members<LuaHost> api) {
    api.action(
        "onRpc(name: string, handler: function)",
        "Calls `handler(sender, ...)` for each `net.send` of this name, until the script ends.",
        Access.SHARED,
        (host, arguments) ->
            host.handlers(Args.text(arguments, 1))
                .add(new Handler(host.caller(), Args.function(arguments, 2))));
  }

  static Members<LuaHost> create() {
    Members<LuaHost> api =
        Members.ofTable(
            "net",
            "The game is its own server, peer 0, and no one else can connect. A script's `replicated = { ... }` gives the first values of its `synced` table.");
    api.function("isServer(): boolean", "True.", Access.SHARED, (_, _) -> LuaValue.TRUE);
    api.function("isClient(): boolean", "False.", Access.SHARED, (_, _) -> LuaValue.FALSE);
    api.function(
        "isMine(node: Node): boolean",
        "True: the server owns every node.",
        Access.SHARED,
        (_, _) -> LuaValue.TRUE);
    api.function(
        "peers(): integer[]",
        "The connected players: none.",
        Access.SHARED,
        (_, _) -> new LuaTable());
    api.action(
        "on(event: string, handler: function)",
        "Accepts a handler for `playerJoined` or `playerLeft`, which never happen offline.",
        Access.SHARED,
        (_, arguments) -> {
          if (!EVENTS.contains(Args.text(arguments, 1))) {
            throw BadInput.unknown("event", Args.text(arguments, 1), EVENTS);
          }
          Args.function(arguments, 2);
        });
    api.action("leave()", "Does nothing offline.", Access.SHARED, (_, _) -> {});
    api.action(
        "send(name: string, ...: any)",
        "Sends copies of the values to the `onRpc` handlers, when timers next fire.",
        Access.SHARED,
        NetApi::send);
    api.function(
        "spawn(prefab: string, options?: table): Node",
        "Places a prefab, at `x`, `y` and `z` if the options give any.",
        Access.SHARED,
        (host, arguments) -> {
          LuaValue options = arguments.isnil(2) ? new LuaTable() : arguments.arg(2);
          boolean placed = Stream.of("x", "y", "z").anyMatch(axis -> !options.get(axis).isnil());
          Vector3d place =
              new Vector3d(
                  options.get("x").optdouble(0),
                  options.get("y").optdouble(0),
                  options.get("z").optdouble(0));
          return WorldApi.spawn(
              host,
              LuaValue.varargsOf(arguments.arg1(), placed ? LuaVector.place(place) : LuaValue.NIL));
        });
    api.action(
        "despawn(node: Node)",
        "The same as `destroy`.",
        Access.SHARED,
        (host, arguments) -> host.world.destroyNode(NodeHandle.argument(arguments, 1)));
    return api;
  }

  private static void send(LuaHost host, Varargs arguments) {
    List<Handler> handlers = host.handlers(Args.text(arguments, 1));
    List<LuaValue> sent =
        IntStream.rangeClosed(2, arguments.narg()).mapToObj(i -> copyOf(arguments.arg(i))).toList();
    host.world
        .timers()
        .soon(() -> {
          handlers.removeIf(handler -> handler.owner().node.hasStopped(handler.owner()));
          for (Handler handler : List.copyOf(handlers)) {
            Script owner = handler.owner();
            Native deliver =
                new Native(
                    "send",
                    _ ->
                        handler
                            .function()
                            .invoke(
                                SERVER,
                                LuaValue.varargsOf(
                                    sent.stream().map(NetApi::copyOf).toArray(LuaValue[]::new))));
            if (owner.node.isRunning(owner)) {
              host.world.attempt(owner.node, owner, () -> owner.call(deliver, LuaValue.NONE));
            }
          }
        });
  }

  /** A deep copy of data, as it would cross a network. */
  static LuaValue copyOf(LuaValue value) {
    return copyOf(value, 0);
  }

  private static LuaValue copyOf(LuaValue value, int depth) {
    if (depth > DEEPEST) {
      throw new BadInput(
          "a table that contains itself, or is nested more than "
              + DEEPEST
              + " deep, cannot be sent or saved");
    }
    Interpreter.current().poll();
    return switch (value) {
      case LuaNil _, LuaBoolean _, LuaNumber _, LuaString _, NodeHandle _ -> value;
      case LuaVector vector -> vector.like(vector.toVector());
      case LuaTable table -> {
        LuaTable copy = new LuaTable();
        for (LuaValue key : table.keys()) {
          copy.rawset(copyOf(key, depth + 1), copyOf(table.rawget(key), depth + 1));
        }
        yield copy;
      }
      default ->
          throw new BadInput(
              "a "
                  + value.typename()
                  + " cannot be sent or saved; use numbers, strings, booleans, vectors and tables of them");
    };
  }
}
