package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One name of the Lua API. The reference page, the stub file and completion are made from these.
 *
 * @param owner the type or table that has it, or empty for a global
 * @param inTable whether its owner is a global table
 * @param parameters as {@code name: type}, with {@code ?} after an optional name
 * @param type what it is or returns, in the Lua language server's notation; may be empty
 * @param access what reading or calling it touches
 * @param writeAccess what writing it touches, or null if it cannot be written
 */
public record ApiEntry(
    String owner,
    boolean inTable,
    String name,
    Form form,
    List<String> parameters,
    String type,
    String help,
    Access access,
    @Nullable Access writeAccess) {

  /** How a name is used. */
  public enum Form {
    FIELD,
    METHOD,
    FUNCTION
  }

  private static final Pattern SIGNATURE = Pattern.compile("(\\w+)(?:\\((.*)\\))?(?:: (.*))?");

  /** Reads a declaration such as {@code find(name: string): Node?} or {@code x: number}. */
  static ApiEntry parse(
      String owner,
      boolean inTable,
      Form form,
      String signature,
      String help,
      Access access,
      @Nullable Access writeAccess) {
    Matcher parts = SIGNATURE.matcher(signature);
    if (!parts.matches()) {
      throw new IllegalArgumentException("not a signature: " + signature);
    }
    String parameters = requireNonNullElse(parts.group(2), "");
    return new ApiEntry(
        owner,
        inTable,
        parts.group(1),
        form,
        parameters.isEmpty() ? List.of() : List.of(parameters.split(", ", -1)),
        requireNonNullElse(parts.group(3), ""),
        help,
        access,
        writeAccess);
  }

  /**
   * How it is written in a script, such as {@code input.key(name)} or {@code :lookAt(place, up?)}.
   */
  public String usage() {
    String names =
        parameters.stream()
            .map(parameter -> parameter.substring(0, parameter.indexOf(':')))
            .collect(Collectors.joining(", ", "(", ")"));
    return switch (form) {
      case FIELD -> (inTable ? owner + "." : "") + name;
      case METHOD -> ":" + name + names;
      case FUNCTION -> (inTable ? owner + "." : "") + name + names;
    };
  }
}
