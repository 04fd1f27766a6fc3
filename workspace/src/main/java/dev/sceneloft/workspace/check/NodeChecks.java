package dev.sceneloft.workspace.check;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What can be wrong with the nodes of one file. What a prefab says is checked in the prefab. */
final class NodeChecks {
  private static final Set<String> NOT_OVERRIDABLE =
      Set.of(Keys.ID, Keys.PARENT, Keys.PREFAB, Keys.PREFAB_UID, Keys.OVERRIDES);

  private final Project project;
  private final Tree tree;
  private final boolean isPrefab;
  private final Function<String, ScriptInfo> scripts;
  private final List<NodeCheck> pluginChecks;
  private final FieldChecks fields;

  /** The components that can have a required reference. */
  private final List<Descriptor> wired;

  /** Takes what is found. */
  @FunctionalInterface
  interface Findings {
    /** {@code missing} is the path of the file whose absence it is about. */
    void accept(Message message, @Nullable String missing);

    default void accept(Message message) {
      accept(message, null);
    }
  }

  NodeChecks(
      Project project,
      Tree tree,
      boolean isPrefab,
      Function<String, ScriptInfo> scripts,
      List<NodeCheck> pluginChecks) {
    this.pluginChecks = pluginChecks;
    this.project = project;
    this.tree = tree;
    this.isPrefab = isPrefab;
    this.scripts = scripts;
    fields = new FieldChecks(project, tree, isPrefab);
    wired = project.registry().all().stream().filter(type -> !type.isFlat()).toList();
  }

  /** Why there is no file at a path, or null if there is one. */
  static @Nullable String missing(Project project, String path) {
    try {
      project.find(path);
      return null;
    } catch (BadInput fault) {
      return fault.getMessage();
    }
  }

  void check(NodeData node, Findings out) {
    Fields own = node.own();
    for (String key : own.keys()) {
      if (!Keys.ORDER.contains(key)) {
        out.accept(
            BadInput.unknown("node key", key, Keys.ORDER).report().as(Message.Level.WARNING));
      } else if (node.isInherited()
          ? NOT_OVERRIDABLE.contains(key)
          : key.equals(Keys.REMOVED) || (key.equals(Keys.OVERRIDES) && node.instance() == null)) {
        out.accept(
            Message.warning(
                "\""
                    + key
                    + "\" has no effect "
                    + (node.isInherited() ? "in an override" : "on this node")));
      }
    }
    String layer = own.text(Keys.LAYER);
    if (layer != null && !project.settings().hasLayer(layer)) {
      out.accept(BadInput.unknown("layer", layer, project.settings().layers()).report());
    }
    own.texts(Keys.AFTER).stream()
        .filter(id -> tree.resolve(id) == NodeTable.NONE)
        .forEach(
            id -> out.accept(Message.error("\"after\" names \"" + id + "\", which is not there")));
    checkComponents(node, out);
    CheckedNode checked = new CheckedNode(project, tree, isPrefab, node, out::accept);
    for (NodeCheck check : pluginChecks) {
      check.check(checked);
    }
    Instance instance = node.instance();
    if (instance != null && instance.source() != null && !node.isInherited()) {
      checkInstance(node, instance, out);
    }
    node.scripts()
        .forEach((path, settings) -> {
          if (settings instanceof Fields) {
            checkScript(node, path, out);
          }
        });
  }

  private void checkComponents(NodeData node, Findings out) {
    Fields own = node.own().fields(Keys.COMPONENTS);
    own.forEach((type, stored) -> {
      Descriptor descriptor = project.registry().descriptor(type);
      if (descriptor == null) {
        out.accept(
            Message.warning("unknown component \"" + type + "\"; it is kept, and does nothing"));
      } else if (stored instanceof Fields given) {
        fields.checkRecord(type, descriptor, node.components().fields(type), given, true, out);
      }
    });
    for (Descriptor type : node.isFromPrefab() ? wired : List.<Descriptor>of()) {
      if (!own.has(type.name()) && node.components().get(type.name()) instanceof Fields inherited) {
        fields.checkRecord(type.name(), type, inherited, null, true, out);
      }
    }
  }

  private void checkInstance(NodeData node, Instance instance, Findings out) {
    fields
        .missingFile(requireNonNull(node.own().text(Keys.PREFAB)))
        .ifPresent(why ->
            out.accept(
                Message.warning(
                    "the prefab " + why + "; it was found by its uid at " + instance.prefab()),
                node.own().text(Keys.PREFAB)));
    node.own()
        .fields(Keys.OVERRIDES)
        .forEach((target, override) -> {
          if (!override.equals(Fields.EMPTY)
              && !((Fields) override).flag(Keys.REMOVED, false)
              && tree.resolve(Ids.join(node.id(), target)) == NodeTable.NONE) {
            out.accept(
                Message.warning(
                    "the override of \""
                        + target
                        + "\" has no target in "
                        + instance.prefab()
                        + "; it is kept"));
          }
        });
  }

  private void checkScript(NodeData node, String path, Findings out) {
    Fields ownScripts = node.own().fields(Keys.SCRIPTS);
    Optional<String> missing = fields.missingFile(path);
    if (missing.isPresent()) {
      if (ownScripts.has(path)) {
        out.accept(Message.error("the script " + missing.get()), path);
      }
      return;
    }
    ScriptInfo info = scripts.apply(path);
    Fields own = ownScripts.fields(path).fields(Keys.PARAMS);
    own.keys().stream()
        .filter(name -> info.complete() && info.params().field(name) == null)
        .forEach(name ->
            out.accept(
                Message.warning(
                    path + " has no param \"" + name + "\"; its value is kept, and unused")));
    for (Field field : info.params().fields()) {
      String typeError = field.typeError(own);
      if (typeError != null) {
        out.accept(Message.error(path + ": " + typeError));
      }
      Value value = field.in(node.scripts().fields(path).fields(Keys.PARAMS));
      // A prefab's required slots are for its instances to fill.
      if (field.isUnfilled(value) && !isPrefab) {
        out.accept(
            Message.error("the required slot \"" + field.name() + "\" of " + path + " is empty"));
      }
      fields.checkValue(
          "\"" + field.name() + "\" of " + path,
          field.kind(),
          value,
          own.has(field.name()),
          true,
          out);
    }
  }
}
