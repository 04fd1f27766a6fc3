package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every command, by id, with its key. */
public final class Commands {
  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Keymap keymap = new Keymap();
  private final Runnable beforeEach;
  private final Consumer<RuntimeException> failures;

  /** {@code beforeEach} lets a field that is being typed in hand over its value first. */
  public Commands(Runnable beforeEach, Consumer<RuntimeException> failures) {
    this.beforeEach = beforeEach;
    this.failures = failures;
  }

  public void add(Command command) {
    keymap.add(new Keymap.Binding(command.id(), command.name(), command.shortcut()));
    commands.put(command.id(), command);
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
