package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.lua.StandardLibrary;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.world.Reach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/**
 * Decides from a script's bytecode whether it is isolated: whether it writes only its own node and
 * globals, and reads other nodes only through its wires. What it cannot prove runs serially.
 *
 * <p>A value is described by a set of bits for the things it may be that matter; a number, a string
 * or a table of the script's own has none. This class holds what is known of the script as a whole
 * and the rules, and {@link RegisterFlow} follows each function's registers. Both only ever add
 * bits, so going over the script until nothing changes comes to an end.
 */
final class Isolation {
  /** The script's own node, or one of its components. */
  static final long SELF = 1;

  /** A wired node, or one of its components. */
  static final long OTHER = 1 << 1;

  static final long PARAMS = 1 << 2;

  /** The table of globals. */
  static final long GLOBALS = 1 << 3;

  /** Lua's library, whose functions may keep, return or call what they are given. */
  static final long LIBRARY = 1 << 4;

  /** A global function that writes the node it is given. */
  static final long MOVER = 1 << 5;

  /** {@code getcomponent}, whose result is as good as its node. */
  static final long PART_OF = 1 << 6;

  private static final long NODES = SELF | OTHER;

  /** Each further bit is a function of the script. In a long script, several share one. */
  private static final int FIRST_FUNCTION_BIT = 7;

  private static final long FUNCTIONS = -1L << FIRST_FUNCTION_BIT;
  private static final Set<String> UNPROVABLE = Set.of("_G", "load", "coroutine");

  private final List<RegisterFlow> functions = new ArrayList<>();
  private final LuaApi api;
  private final Map<String, Kind> wires;
  private final Map<String, Cell> globals = new HashMap<>();

  /** All that has been put into any table or handed to the library. */
  private final Cell loose = new Cell();

  private boolean changed;
  private boolean usesMetatables;
  private boolean writesNode;
  private boolean usesWorldSpace;
  private @Nullable String whySerial;
  int line;

  /** A variable, or a result: the union of all that it is ever given. */
  final class Cell {
    long bits;

    void add(long more) {
      changed |= (more & ~bits) != 0;
      bits |= more;
    }
  }

  private Isolation(LuaApi api, Map<String, Kind> wires) {
    this.api = api;
    this.wires = wires;
  }

  /** {@code wires} holds the script's params that are wires, or lists of them. */
  static Reach analyse(LuaApi api, Prototype chunk, Map<String, Kind> wires) {
    if (wires.values().stream()
        .anyMatch(kind ->
            kind.element() instanceof Kind.Reference wire && wire.target() == Kind.Target.SCRIPT)) {
      return Reach.serial("it is wired to another script");
    }
    return new Isolation(api, wires).run(chunk);
  }

  private Reach run(Prototype chunk) {
    Cell environment = new Cell();
    environment.add(GLOBALS);
    register(chunk, List.of(environment));
    global("node").add(SELF);
    global("params").add(PARAMS);
    loose.add(wires.values().stream().anyMatch(Kind.ListOf.class::isInstance) ? OTHER : 0);
    while (changed && whySerial == null) {
      changed = false;
      functions.forEach(RegisterFlow::follow);
      Stream.concat(ScriptGlobals.HOOK_NAMES.stream(), api.eventHooks.keySet().stream())
          .forEach(hook -> call(global(hook).bits, new long[] {SELF, 0}));
      loose.add((loose.bits & PARAMS) != 0 && !wires.isEmpty() ? OTHER : 0);
      // The library, a metatable or a timer may call any loose function with anything loose.
      loose.add(call(loose.bits & FUNCTIONS, new long[] {loose.bits}));
      line = 0;
      api.eventHooks.forEach((name, hook) -> {
        if (hook.access() == Access.SHARED && global(name).bits != 0) {
          refuse("is handed other nodes by " + name);
        }
      });
      if ((loose.bits & MOVER) != 0 || (usesMetatables && (loose.bits & NODES) != 0)) {
        refuse("passes nodes around in ways that cannot be followed");
      }
    }
    return new Reach(whySerial, writesNode, usesWorldSpace, List.of());
  }

  /** Starts following a function, and returns the bit that stands for it. */
  long register(Prototype function, List<Cell> upvalues) {
    long bit = bitOf(functions.size());
    RegisterFlow flow = new RegisterFlow(this, function, upvalues);
    functions.add(flow);
    flow.registerInner();
    return bit;
  }

  /** The value of {@code table[key]}; a null key is one that is computed. */
  long read(long table, @Nullable LuaValue key, boolean asMethod) {
    if ((table & GLOBALS) != 0) {
      return readGlobal(key);
    }
    long result = loose.bits | (table & LIBRARY);
    // Any value may be a string, whose gsub calls what it is given.
    if (key == null || key.tojstring().equals("gsub")) {
      result |= LIBRARY;
    }
    if ((table & PARAMS) != 0
        && (key == null
            ? !wires.isEmpty()
            : wires.get(key.tojstring()) instanceof Kind.Reference)) {
      result |= OTHER;
    }
    if ((table & NODES) == 0) {
      return result;
    }
    if (key == null) {
      refuse("uses a computed key on what may be a node");
      return result;
    }
    if (api.serialFields.contains(key.tojstring())) {
      refuse("uses a component's " + key);
    }
    for (ApiEntry entry : api.handleMembers(key)) {
      if (entry.form() == ApiEntry.Form.METHOD && !asMethod) {
        refuse("takes " + entry.name() + " off a node without calling it");
      }
      use(table, entry, entry.access());
      result |= entry.name().equals("getcomponent") ? PART_OF : 0;
    }
    return result;
  }

  void write(long table, @Nullable LuaValue key, long value) {
    if ((table & GLOBALS) != 0 && key != null) {
      global(key.tojstring()).add(value);
    } else if (key == null && (table & (GLOBALS | NODES)) != 0) {
      refuse("uses a computed key on what may be a node, or on its globals");
    } else {
      loose.add(value);
      if (key != null && (table & NODES) != 0) {
        use(table, key.tojstring(), Access.WRITES);
        api.handleMembers(key)
            .forEach(
                entry -> use(table, entry, requireNonNullElse(entry.writeAccess(), Access.WRITES)));
      }
      usesWorldSpace |= (value & NODES) != 0;
    }
  }

  /** The results of a call. The last argument stands for all that follow it. */
  long call(long callee, long[] arguments) {
    long all = Arrays.stream(arguments).reduce(0, (a, b) -> a | b);
    long results = (callee & PART_OF) != 0 ? arguments[0] & NODES : 0;
    if ((callee & MOVER) != 0) {
      use(arguments[0], "moveTowards", Access.WRITES_WORLD);
    }
    if ((callee & LIBRARY) != 0 || usesMetatables) {
      loose.add(all);
      results |= loose.bits | LIBRARY;
    }
    for (int i = 0; i < functions.size() && (callee & FUNCTIONS) != 0; i++) {
      results |= (callee & bitOf(i)) != 0 ? functions.get(i).call(arguments) : 0;
    }
    return results;
  }

  /** Notes the arguments of a call that the script makes. A node may stand for its position. */
  void pass(long arguments) {
    usesWorldSpace |= (arguments & NODES) != 0;
    // A timer calls the function that it is given.
    loose.add(arguments & (FUNCTIONS | LIBRARY | MOVER));
  }

  /** The result of an operator, which a metatable may define. */
  long operate(long operands) {
    usesWorldSpace |= (operands & NODES) != 0;
    loose.add(usesMetatables ? operands : 0);
    return usesMetatables ? loose.bits : 0;
  }

  /** Notes a value that is used as a key, or put into a list. */
  void keep(long value) {
    loose.add(value);
  }

  void refuse(String why) {
    if (whySerial == null) {
      whySerial = (line > 0 ? "line " + line : "it") + " " + why;
    }
  }

  private long readGlobal(@Nullable LuaValue key) {
    if (key == null) {
      refuse("uses a computed key on its globals");
      return 0;
    }
    String name = key.tojstring();
    ApiEntry entry = api.globals.entry(key);
    boolean shared =
        entry != null
            ? entry.access() == Access.SHARED
            : UNPROVABLE.contains(name)
                || api.tables.values().stream()
                    .anyMatch(table ->
                        table.owner().equals(name)
                            && table.entries().stream()
                                .anyMatch(member -> member.access() == Access.SHARED));
    if (shared) {
      refuse("uses " + name);
    }
    changed |= name.equals("setmetatable") && !usesMetatables;
    usesMetatables |= name.equals("setmetatable");
    long builtIn =
        entry != null && entry.access().writes
            ? MOVER
            : StandardLibrary.has(name) && !name.equals("math") ? LIBRARY : 0;
    return builtIn | global(name).bits;
  }

  private void use(long node, ApiEntry member, Access access) {
    if (access == Access.SHARED) {
      refuse(
          "uses a "
              + (member.owner().equals(api.nodes.owner()) ? "node" : "component")
              + "'s "
              + member.name());
    }
    use(node, member.name(), access);
  }

  private void use(long node, String name, Access access) {
    if (access.writes && (node & OTHER) != 0) {
      refuse("may change another node, through " + name);
    }
    writesNode |= access.writes;
    usesWorldSpace |= access.worldSpace;
  }

  private Cell global(String name) {
    return globals.computeIfAbsent(name, _ -> new Cell());
  }

  private static long bitOf(int function) {
    return 1L << (FIRST_FUNCTION_BIT + function % (Long.SIZE - FIRST_FUNCTION_BIT));
  }
}
