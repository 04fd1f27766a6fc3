package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.task.Signal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of commands and of flying, as the user has bound them. */
public final class Keymap {
  /** Fires when a key is bound. */
  public final Signal changed = new Signal();

  private static final String FLYING = "fly.";

  private final Map<String, Binding> bindings = new LinkedHashMap<>();
  private Fields chosen = Fields.EMPTY;

  /** Something that can have a key. {@code initial} is as in {@link Command#shortcut}. */
  public record Binding(String id, String title, String initial) {
    /** Flying keys only count while the right button is held, so they may be commands' keys too. */
    public boolean isForFlying() {
      return id.startsWith(FLYING);
    }
  }

  public void add(Binding binding) {
    if (bindings.containsKey(binding.id())
        || rivals(binding)
            .anyMatch(
                other -> !other.initial().isEmpty() && other.initial().equals(binding.initial()))) {
      throw new IllegalArgumentException("the id or shortcut of " + binding.id() + " is taken");
    }
    bindings.put(binding.id(), binding);
  }

  /** A key that the user chose for it is kept, in case it comes back. */
  void remove(String id) {
    bindings.remove(id);
  }

  public List<Binding> bindings() {
    return List.copyOf(bindings.values());
  }

  /** Empty for none. A key that the user has given away is no later command's. */
  public String keyOf(String id) {
    Binding binding = requireNonNull(bindings.get(id), id);
    String key = chosen.text(id);
    if (key != null) {
      return key;
    }
    boolean isTaken =
        chosen.keys().stream()
            .anyMatch(other ->
                binding.initial().equals(chosen.text(other))
                    && rivals(binding).anyMatch(rival -> rival.id().equals(other)));
    return isTaken ? "" : binding.initial();
  }

  /** Binds a key, or with an empty one none. Returns what had the key, and has now lost it. */
  public Optional<Binding> bind(String id, String key) {
    Optional<Binding> loser =
        rivals(requireNonNull(bindings.get(id)))
            .filter(other -> !key.isEmpty() && keyOf(other.id()).equals(key))
            .findFirst();
    Fields next =
        loser
            .map(other -> chosen.with(other.id(), Value.of("")))
            .orElse(chosen)
            .with(id, Value.of(key));
    choose(
        next.map((each, value) ->
            bindings.containsKey(each) && value.equals(Value.of(bindings.get(each).initial()))
                ? null
                : value));
    return loser;
  }

  /** The keys that differ from the initial ones, by id. */
  public Fields chosen() {
    return chosen;
  }

  public void choose(Fields keys) {
    chosen = keys;
    changed.fire();
  }

  private Stream<Binding> rivals(Binding binding) {
    return bindings.values().stream()
        .filter(other -> other.isForFlying() == binding.isForFlying() && !other.equals(binding));
  }
}
