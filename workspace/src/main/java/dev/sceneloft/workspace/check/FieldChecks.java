package dev.sceneloft.workspace.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.text.ValueText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the files and nodes that fields and params name, at any depth. */
final class FieldChecks {
  private final Project project;
  private final Tree tree;
  private final boolean isPrefab;
  private final Map<String, Optional<String>> missingFiles = new HashMap<>();
  private final Set<String> names;

  FieldChecks(Project project, Tree tree, boolean isPrefab) {
    this.project = project;
    this.tree = tree;
    this.isPrefab = isPrefab;
    names =
        tree.subtree(tree.root())
            .mapToObj(slot -> tree.data(slot).name())
            .collect(Collectors.toSet());
  }

  /** Why there is no file at a path; empty if there is one. */
  Optional<String> missingFile(String path) {
    return missingFiles.computeIfAbsent(
        path, _ -> Optional.ofNullable(NodeChecks.missing(project, path)));
  }

  /**
   * Checks a component or a nested record. Of what a prefab gives, only the required references
   * count: the rest is checked in the prefab.
   *
   * @param own what this file says of it; null if it says nothing
   * @param shown false inside a hidden field, where nothing has to be filled
   */
  void checkRecord(
      String slot,
      Descriptor descriptor,
      Fields inForce,
      @Nullable Fields own,
      boolean shown,
      NodeChecks.Findings out) {
    for (Field field : descriptor.fields()) {
      if (!inForce.has(field.name()) && hasHarmlessDefault(field)) {
        continue;
      }
      String below = slot + "." + field.name();
      Value value = field.in(inForce);
      boolean isOurs = own != null && (own.has(field.name()) || !inForce.has(field.name()));
      boolean matters = shown && field.isShown(inForce);
      // A prefab's required slots are for its instances to fill.
      if (matters && !isPrefab && field.isUnfilled(value)) {
        out.accept(Message.error("the required slot " + below + " is empty"));
      }
      if (field.kind() instanceof Kind.Struct(Descriptor members)) {
        checkRecord(
            below,
            members,
            (Fields) value,
            own != null && isOurs ? own.fields(field.name()) : null,
            matters,
            out);
      } else {
        checkValue(below, field.kind(), value, isOurs, matters, out);
      }
    }
    for (int i = 0; own != null && i < own.size(); i++) {
      String key = own.key(i);
      if (descriptor.field(key) == null) {
        out.accept(
            BadInput.unknown(slot + " field", key, descriptor.fieldNames())
                .report()
                .as(Message.Level.WARNING));
      }
    }
  }

  /** Most fields of a large scene are such defaults, which need no look. */
  private static boolean hasHarmlessDefault(Field field) {
    Kind kind = field.kind();
    return !kind.isRequired()
        && !kind.isComposite()
        && (kind.files() == null
            || (field.initial() instanceof Value.Text(String path) && path.isEmpty()));
  }

  /** Checks a param, a field or a list's item. {@code isOurs} is false if a prefab gives it. */
  void checkValue(
      String slot, Kind kind, Value value, boolean isOurs, boolean shown, NodeChecks.Findings out) {
    if (kind instanceof Kind.ListOf(Kind item)) {
      List<Value> items = requireNonNull(Value.itemsOf(value));
      for (int i = 0; i < items.size(); i++) {
        checkValue(
            item.isComposite() ? slot + "[" + (i + 1) + "]" : slot,
            item,
            items.get(i),
            isOurs,
            shown,
            out);
      }
    } else if (kind instanceof Kind.Struct(Descriptor members)) {
      checkRecord(slot, members, (Fields) value, isOurs ? (Fields) value : null, shown, out);
    } else if (isOurs || kind.isRequired()) {
      checkLeaf(slot, kind, value, out);
    }
  }

  private void checkLeaf(String slot, Kind kind, Value value, NodeChecks.Findings out) {
    Kind.Asset files = kind.files();
    if (value instanceof Value.Text(String path) && files != null && !path.isEmpty()) {
      missingFile(path).ifPresent(why -> out.accept(Message.error(slot + ": " + why), path));
      if (missingFile(path).isEmpty() && !files.accepts(path)) {
        out.accept(Message.error(slot + ": " + path + " is not one of " + files.suffix()));
      }
    } else if (value instanceof Ref ref && kind instanceof Kind.Reference wire) {
      checkReference(slot, wire, ref, out);
    } else if (value instanceof Value.Num(double number)
        && kind instanceof Kind.Scalar range
        && range.clamp(number) != number) {
      out.accept(
          Message.warning(
              slot
                  + " is "
                  + ValueText.of(value)
                  + ", which is out of range; "
                  + ValueText.of(Value.of(range.clamp(number)))
                  + " is used"));
    }
  }

  private void checkReference(String slot, Kind.Reference wire, Ref ref, NodeChecks.Findings out) {
    int target = ref.node() == null ? NodeTable.NONE : tree.resolve(ref.node());
    if (ref.node() != null && target == NodeTable.NONE) {
      out.accept(
          Message.error(
              slot
                  + " is wired to \""
                  + requireNonNullElse(ref.name(), ref.node())
                  + "\" (id "
                  + ref.node()
                  + "), which is not there"));
    } else if (target != NodeTable.NONE && !ValueEdits.qualifies(tree.data(target), wire)) {
      out.accept(
          Message.error(
              slot
                  + " is wired to \""
                  + tree.data(target).name()
                  + "\", which has no "
                  + wire.part()));
    } else if (ref.node() == null
        && ref.name() != null
        && !names.contains(ref.name())
        && !isPrefab) {
      out.accept(
          Message.warning(
              slot + " waits for a node named \"" + ref.name() + "\", and the scene has none"));
    }
  }
}
