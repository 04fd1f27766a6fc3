package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every command, by id. */
public final class Commands {
  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Runnable beforeEach;
  private final Consumer<BadInput> refusals;

  /** {@code beforeEach} lets a field that is being typed in hand over its value first. */
  public Commands(Runnable beforeEach, Consumer<BadInput> refusals) {
    this.beforeEach = beforeEach;
    this.refusals = refusals;
  }

  public void add(Command command) {
    boolean clashes =
        !command.shortcut().isEmpty()
            && all().stream().anyMatch(other -> other.shortcut().equals(command.shortcut()));
    if (clashes || commands.putIfAbsent(command.id(), command) != null) {
      throw new IllegalArgumentException("the id or shortcut of " + command.id() + " is taken");
    }
  }

  public Command get(String id) {
    return requireNonNull(commands.get(id), id);
  }

  public List<Command> all() {
    return List.copyOf(commands.values());
  }

  /** Runs a command if it is enabled. */
  public void run(String id) {
    try {
      beforeEach.run();
      if (get(id).enabled().getAsBoolean()) {
        get(id).action().run();
      }
    } catch (BadInput refusal) {
      refusals.accept(refusal);
    }
  }
}
