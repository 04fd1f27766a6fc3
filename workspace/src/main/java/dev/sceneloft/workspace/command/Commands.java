package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.task.Signal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Every command, by id, with its key. */
public final class Commands {
  /** Fires when a command is added or removed. */
  public final Signal changed = new Signal();

  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Set<String> global = new HashSet<>();
  private final Keymap keymap = new Keymap();
  private final Runnable beforeEach;
  private final Consumer<RuntimeException> failures;

  /** {@code beforeEach} lets a field that is being typed in hand over its value first. */
  public Commands(Runnable beforeEach, Consumer<RuntimeException> failures) {
    this.beforeEach = beforeEach;
    this.failures = failures;
  }

  public Registration add(Command command) {
    keymap.add(new Keymap.Binding(command.id(), command.name(), command.shortcut()));
    commands.put(command.id(), command);
    changed.fire();
    return () -> {
      if (commands.remove(command.id(), command)) {
        global.remove(command.id());
        keymap.remove(command.id());
        changed.fire();
      }
    };
  }

  /**
   * Adds a command whose key works while text is typed too. That suits all but those on the scene's
   * nodes and view, which would change unseen.
   */
  public Registration addGlobal(Command command) {
    Registration added = add(command);
    global.add(command.id());
    return added;
  }

  public boolean has(String id) {
    return commands.containsKey(id);
  }

  public boolean isGlobal(String id) {
    return global.contains(id);
  }

  public Command get(String id) {
    return requireNonNull(commands.get(id), id);
  }

  public List<Command> all() {
    return List.copyOf(commands.values());
  }

  public Keymap keymap() {
    return keymap;
  }

  /** Runs a command if it is enabled. */
  public void run(String id) {
    try {
      beforeEach.run();
      if (get(id).enabled().getAsBoolean()) {
        get(id).action().run();
      }
    } catch (RuntimeException failure) {
      failures.accept(failure);
    }
  }
}
