package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a node and of a scene's header, with the descriptors of the plain ones. */
public final class Keys {
  public static final String ID = "id";
  public static final String NAME = "name";
  public static final String PARENT = "parent";
  public static final String PREFAB = "prefab";
  public static final String PREFAB_UID = "prefabUid";
  public static final String POSITION = "position";
  public static final String ROTATION = "rotation";
  public static final String SCALE = "scale";
  public static final String ENABLED = "enabled";
  public static final String VISIBLE = "visible";
  public static final String LAYER = "layer";
  public static final String TAGS = "tags";
  public static final String NOTE = "note";
  public static final String AFTER = "after";
  public static final String COMPONENTS = "components";
  public static final String SCRIPTS = "scripts";
  public static final String PARAMS = "params";
  public static final String OVERRIDES = "overrides";
  public static final String REMOVED = "removed";

  public static final String UID = "uid";
  public static final String LIGHTING = "lighting";

  public static final Descriptor TRANSFORM =
      new Descriptor(
          "Transform",
          "Where the node stands, relative to its parent.",
          List.of(
              new Field(POSITION, new Kind.Vector("m"), Vec3.ZERO, "Y is up and -Z is forward."),
              new Field(ROTATION, new Kind.Vector("°"), Vec3.ZERO, "Pitch, yaw and roll."),
              new Field(
                  SCALE, new Kind.Vector(""), Vec3.ONE, "A negative value mirrors the node.")));

  /** The keys that have a default, which is left out of files. */
  public static final Descriptor NODE =
      new Descriptor(
          "Node",
          "",
          Stream.concat(
                  TRANSFORM.fields().stream(),
                  Stream.of(
                      new Field(
                          ENABLED,
                          new Kind.Bool(),
                          Value.of(true),
                          "Off puts the subtree to sleep."),
                      new Field(VISIBLE, new Kind.Bool(), Value.of(true), "Off hides the subtree."),
                      new Field(LAYER, new Kind.Text(), Value.of("Default"), "The node's layer."),
                      new Field(
                          TAGS,
                          new Kind.ListOf(new Kind.Text()),
                          Value.Seq.EMPTY,
                          "Names that scripts look nodes up by."),
                      new Field(
                          NOTE,
                          new Kind.Text(),
                          Value.of(""),
                          "Free text for the people who edit this."),
                      new Field(
                          AFTER,
                          new Kind.ListOf(new Kind.Text()),
                          Value.Seq.EMPTY,
                          "Nodes that tick before this one.")))
              .toList());

  /** Every key that a node or an override can have, as they are saved. */
  public static final List<String> ORDER =
      Stream.of(
              List.of(ID, NAME, PARENT, PREFAB, PREFAB_UID, REMOVED),
              NODE.fieldNames(),
              List.of(COMPONENTS, SCRIPTS, OVERRIDES))
          .flatMap(List::stream)
          .toList();

  private Keys() {}

  public static List<String> component(String type, String field) {
    return List.of(COMPONENTS, type, field);
  }

  public static List<String> param(String script, String name) {
    return List.of(SCRIPTS, script, PARAMS, name);
  }

  /** Whether a path leads to a map that only gathers things, and is left out while it is empty. */
  public static boolean isGroup(List<String> path) {
    if (path.size() > 2 && path.getFirst().equals(OVERRIDES)) {
      return isGroup(path.subList(2, path.size()));
    }
    return switch (path.size()) {
      case 1 -> List.of(COMPONENTS, SCRIPTS, OVERRIDES, LIGHTING).contains(path.getFirst());
      case 2 -> path.getFirst().equals(OVERRIDES);
      default ->
          path.size() == 3 && path.getFirst().equals(SCRIPTS) && path.getLast().equals(PARAMS);
    };
  }

  /** Whether a path leads to a component's field, or into one. A map there is a nested record. */
  public static boolean isComponentField(List<String> path) {
    int start = path.getFirst().equals(OVERRIDES) ? 2 : 0;
    return path.size() > start + 2 && path.get(start).equals(COMPONENTS);
  }

  /** Whether a map at a path means the same when it is empty and when it is left out. */
  public static boolean isOptionalMap(List<String> path) {
    return isGroup(path) || (!path.isEmpty() && isComponentField(path));
  }

  /** Whether a key is the name or a part of the transform, which are an instance's own. */
  public static boolean isPlacement(String key) {
    return key.equals(NAME) || TRANSFORM.field(key) != null;
  }

  public static List<String> below(List<String> path, String key) {
    return Stream.concat(path.stream(), Stream.of(key)).toList();
  }

  /** A path of keys in short, such as {@code Mesh.color}, or {@code speed} for a script's param. */
  public static String describe(List<String> path) {
    if (path.size() == 1) {
      return path.getFirst();
    }
    List<String> rest = path.subList(2, path.size());
    return switch (path.getFirst()) {
      case COMPONENTS -> String.join(".", path.subList(1, path.size()));
      case SCRIPTS ->
          rest.size() > 1 ? rest.getLast() : String.join(" ", path.subList(1, path.size()));
      case OVERRIDES -> path.get(1) + (rest.isEmpty() ? "" : " " + describe(rest));
      default -> String.join(".", path);
    };
  }
}
