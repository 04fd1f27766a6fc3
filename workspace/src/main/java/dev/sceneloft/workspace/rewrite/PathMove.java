package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes references follow files, or all that is in folders, to other paths.
 *
 * @param paths each old path with its new one; none lies inside another
 */
public record PathMove(Registry registry, Map<String, String> paths) implements Rewrite {
  public PathMove(Registry registry, String from, String to) {
    this(registry, Map.of(from, to));
  }

  /** Moves each of some paths. One that is in a folder among them goes with that. */
  public static PathMove of(Registry registry, List<String> paths, UnaryOperator<String> target) {
    Map<String, String> moves = new LinkedHashMap<>();
    outermost(paths).forEach(path -> moves.put(path, target.apply(path)));
    return new PathMove(registry, moves);
  }

  /** Those of some paths that are in no folder among them. */
  public static List<String> outermost(List<String> paths) {
    Set<String> all = Set.copyOf(paths);
    return paths.stream().filter(path -> upFrom(Ids.owner(path)).noneMatch(all::contains)).toList();
  }

  private static Stream<String> upFrom(String path) {
    return Stream.iterate(path, at -> !at.isEmpty(), Ids::owner);
  }

  @Override
  public PathMove inverse() {
    Map<String, String> back = new LinkedHashMap<>();
    paths.forEach((from, to) -> back.put(to, from));
    return new PathMove(registry, back);
  }

  /** Whether a path is one that it moves, or inside one. */
  public boolean moves(String path) {
    return upFrom(path).anyMatch(paths::containsKey);
  }

  /** Where a path leads after the move. */
  public String follow(String path) {
    try {
      String plain = Project.normalize(path);
      for (String from = plain; !from.isEmpty(); from = Ids.owner(from)) {
        String to = paths.get(from);
        if (to != null) {
          return to + plain.substring(from.length());
        }
      }
      return path;
    } catch (BadInput _) {
      return path;
    }
  }

  @Override
  public Fields node(String place, Fields node) {
    return node.map((key, value) ->
        switch (key) {
          case Keys.PREFAB -> followText(value);
          case Keys.COMPONENTS -> node.fields(key).map(this::component);
          case Keys.SCRIPTS -> scripts(node.fields(key));
          default -> value;
        });
  }

  @Override
  public String script(Project project, String source) {
    return LuaNames.follow(project, source, this);
  }

  @Override
  public ProjectSettings settings(ProjectSettings settings) {
    String entry = follow(settings.entryScene());
    return entry.equals(settings.entryScene())
        ? settings
        : new ProjectSettings(settings.fields().with("entryScene", Value.of(entry)));
  }

  @Override
  public Map<String, String> doubts() {
    Map<String, String> names = new HashMap<>();
    paths.forEach((from, to) -> {
      boolean isScene = from.endsWith(SceneFile.SCENE_SUFFIX);
      String before = isScene ? Project.sceneName(from) : Project.stem(from);
      String after = isScene ? Project.sceneName(to) : Project.stem(to);
      if (!before.equals(after) && isFile(from)) {
        names.put(before, after);
      }
    });
    return names;
  }

  /** Text with no extension may be a word that only happens to be a folder's name. */
  static boolean isFile(String text) {
    return Ids.last(text).contains(".");
  }

  private Value component(String type, Value stored) {
    Descriptor descriptor = registry.descriptor(type);
    if (!(stored instanceof Fields)) {
      return stored;
    }
    return descriptor == null
        ? followText(stored)
        : followField(new Kind.Struct(descriptor), stored);
  }

  /** Text in a known field is a path only if its kind says so. In an unknown one, it may be. */
  private Value followField(Kind kind, Value value) {
    return switch (value) {
      case Fields fields when kind instanceof Kind.Struct(Descriptor members) ->
          fields.map((name, nested) -> {
            Field field = members.field(name);
            return field == null ? followText(nested) : followField(field.kind(), nested);
          });
      case Value.Seq(List<Value> items) when kind instanceof Kind.ListOf(Kind item) ->
          Value.list(items.stream().map(each -> followField(item, each)).toList());
      default -> kind.files() != null ? followText(value) : value;
    };
  }

  private Fields scripts(Fields scripts) {
    Fields.Builder moved = new Fields.Builder();
    scripts.forEach((path, settings) ->
        moved.add(scripts.has(follow(path)) ? path : follow(path), followText(settings)));
    return moved.build();
  }

  private Value followText(Value value) {
    return switch (value) {
      case Value.Text(String text) when isFile(text) -> Value.of(follow(text));
      case Value.Seq(List<Value> items) ->
          Value.list(items.stream().map(this::followText).toList());
      case Fields fields -> fields.map((_, nested) -> followText(nested));
      default -> value;
    };
  }
}
