package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SaveFile;
import dev.sceneloft.runtime.lua.Interpreter;
import dev.sceneloft.runtime.lua.Machine;
import dev.sceneloft.runtime.lua.ScriptContext;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * What the scripts of one World share: the machine, compiled files and modules. Global functions
 * get it.
 */
public final class LuaHost {
  final World world;
  final Machine machine;
  final Modules modules = new Modules(this);
  final LuaApi api;
  final FailedCode failedCode = new FailedCode();
  final SpawnGuard spawnGuard = new SpawnGuard(this);

  private final UnaryOperator<String> sources;
  private final Map<String, Supplier<ScriptFile>> files = new HashMap<>();
  private final Supplier<List<Script>> scripts;
  private final Map<String, ScriptContext.Group> groups = new HashMap<>();
  private final Set<ScriptContext.Group> stoppedGroups = new HashSet<>();
  private final Map<Class<?>, Object> attachments = new ConcurrentHashMap<>();
  private volatile @Nullable CallGuard guard;

  private @Nullable SaveFile saves;

  LuaHost(World world, UnaryOperator<String> sources, Supplier<List<Script>> scripts) {
    this.sources = sources;
    this.scripts = scripts;
    this.world = world;
    api = LuaApi.of(world.project().registry());
    machine = new Machine(world::inSlice, world.project().assets()::isReading, api::shortcuts);
    api.install(this, machine.library());
  }

  public World world() {
    return world;
  }

  /** What a feature keeps for this World's scripts. It is made when it is first asked for. */
  public <T> T attachment(Class<T> type, Function<LuaHost, T> factory) {
    return type.cast(attachments.computeIfAbsent(type, _ -> factory.apply(this)));
  }

  public void setGuard(CallGuard next) {
    guard = next;
  }

  /** Whether the guard has put a failure down to someone else. */
  boolean isExcused(LuaOwner owner, int account, LuaValue function, Message failure) {
    CallGuard now = guard;
    return now != null && now.excuses(owner, account, function, failure);
  }

  SaveFile saves() {
    if (saves == null) {
      saves = new SaveFile(world.options().dataFolder(), world.project(), world::report);
    }
    return saves;
  }

  void close() {
    machine.close();
    if (saves != null) {
      saves.close();
    }
  }

  /** The compiled file. One that is broken is read once, and fails the same way each time. */
  ScriptFile file(String path) {
    return files.computeIfAbsent(path, this::compile).get();
  }

  private Supplier<ScriptFile> compile(String path) {
    try {
      ScriptFile file = read(path);
      file.lint().forEach(world::report);
      return () -> file;
    } catch (BadInput broken) {
      return () -> {
        throw broken;
      };
    }
  }

  /** Whom the running code runs for. A module's function runs for the script that called it. */
  public LuaOwner caller() {
    return ((ModuleGlobals) Interpreter.current().owner()).owner;
  }

  /** A function that is to run later, for the caller. */
  public Callback callback(LuaValue function) {
    CallGuard now = guard;
    return caller().callback(function, now == null ? CallGuard.OWN : now.account());
  }

  /** The account that the instances of a file share. */
  ScriptContext.Group groupOf(String path) {
    return groups.computeIfAbsent(path, _ -> new ScriptContext.Group());
  }

  /** From the node's id and not its place, so adding a node elsewhere changes no one's numbers. */
  long seed(String nodeId, String path) {
    long seed = new SplittableRandom(world.options().seed()).nextLong();
    for (String part : List.of(nodeId, path)) {
      for (int i = 0; i < part.length(); i++) {
        seed = Long.rotateLeft((seed + part.charAt(i)) * 0x9E3779B97F4A7C15L, 29);
      }
    }
    return seed;
  }

  /**
   * Takes in a file that has changed. One that does not compile is reported, and changes nothing.
   */
  void reload(String path) {
    try {
      ScriptFile file = read(path);
      files.put(path, () -> file);
      groups.computeIfPresent(path, (_, group) -> group.isEvicted() ? null : group);
      failedCode.fileChanged(path);
      file.lint().forEach(world::report);
      List<Script> all = scripts.get();
      modules.reload(file, all);
      all.stream().filter(script -> script.path.equals(path)).forEach(Script::reload);
    } catch (BadInput broken) {
      if (files.containsKey(path) || modules.isLoaded(path)) {
        Message report = broken.report();
        world.report(
            Message.error(report.text() + "; the last version goes on running")
                .at(path, report.line()));
      }
    }
  }

  /**
   * After one has been stopped for its memory. If its whole file is to blame, one error does for
   * all.
   */
  void evicted(LuaOwner owner) {
    world.effect(() -> {
      modules.forget();
      ScriptContext.Group group = groupOf(owner.path);
      if (group.isEvicted() && stoppedGroups.add(group)) {
        scripts.get().stream()
            .filter(script -> script.path.equals(owner.path) && !script.equals(owner))
            .forEach(script -> {
              script.release();
              world.stop(script.node, script);
            });
      }
    });
  }

  ScriptFile read(String path) {
    return new ScriptFile(Project.normalize(path), sources.apply(path));
  }
}
