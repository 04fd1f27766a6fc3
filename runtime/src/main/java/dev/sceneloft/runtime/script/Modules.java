package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;

/** The modules of one World, and which files have required them. */
final class Modules {
  private final LuaHost host;
  private final Map<String, LuaModule> loaded = new LinkedHashMap<>();
  private final SequencedSet<String> requiring = new LinkedHashSet<>();
  private final Map<String, Set<String>> requiredBy = new HashMap<>();

  /** The function that a reload has put in the place of each old one. */
  private final IdentityHashMap<LuaValue, LuaValue> replaced = new IdentityHashMap<>();

  Modules(LuaHost host) {
    this.host = host;
  }

  LuaValue require(String name) {
    String path = Project.modulePath(name);
    requiredBy.computeIfAbsent(path, _ -> new HashSet<>()).add(host.caller().path);
    LuaModule known = loaded.get(path);
    if (known != null) {
      return requireNonNull(known.value);
    }
    if (!requiring.add(path)) {
      throw new BadInput(
          "modules require each other: " + String.join(" -> ", requiring) + " -> " + path);
    }
    try {
      LuaModule module = new LuaModule(host, name, path);
      LuaValue value = module.load(host.read(path));
      loaded.put(path, module);
      return value;
    } finally {
      requiring.remove(path);
    }
  }

  boolean isLoaded(String path) {
    return loaded.containsKey(path);
  }

  /** The newest version of a function, which may be one of a module's. */
  LuaValue current(LuaValue function) {
    return replaced.isEmpty() ? function : replaced.getOrDefault(function, function);
  }

  /** Takes in a changed file, and gives those whom it may have stopped another go. */
  void reload(ScriptFile file, List<Script> scripts) {
    LuaModule module = loaded.get(file.path);
    Map<LuaValue, LuaValue> functions = module == null ? Map.of() : module.reload(file);
    functions.forEach(replaced::put);
    replaced.replaceAll((_, newer) -> replaced.getOrDefault(newer, newer));
    Set<String> users = usersOf(file.path);
    Predicate<LuaOwner> uses =
        owner -> users.contains(owner.path) || owner.failedIn.equals(file.path);
    if (!functions.isEmpty()) {
      Stream.concat(loaded.values().stream(), scripts.stream())
          .filter(uses)
          .forEach(owner -> Reload.replace(owner, this::current));
    }
    loaded.values().stream()
        .filter(uses.or(owner -> owner.equals(module)))
        .forEach(LuaModule::resume);
    scripts.stream()
        .filter(script -> !script.path.equals(file.path) && uses.test(script))
        .forEach(Script::revive);
  }

  /** Modules may hold what a script that ran out of memory put there. They load again if asked. */
  void forget() {
    loaded.values().removeIf(module -> !module.hasCallbacks());
  }

  /** The files that require one, directly or through other modules. */
  private Set<String> usersOf(String path) {
    Set<String> users = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(path));
    while (!waiting.isEmpty()) {
      requiredBy.getOrDefault(waiting.pop(), Set.of()).stream()
          .filter(users::add)
          .forEach(waiting::add);
    }
    return users;
  }
}
