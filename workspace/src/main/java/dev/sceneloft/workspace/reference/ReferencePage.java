package dev.sceneloft.workspace.reference;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.schema.Condition;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.ApiEntry;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.value.Numbers;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The Lua and component reference, as Markdown. */
public final class ReferencePage {
  private static final String INTRODUCTION =
      """
      # Reference

      Written by `sceneloft api` from the declarations in the code. [Scripting](scripting.md) explains how the parts fit.

      A `Place` is a vector, a node (for its world position) or a table with `x`, `y` and `z`. A `?` marks what may be left out, or be nil. `RefOptions` is `{ required = true }`. A script that uses a name marked † [runs serially](world.md#parallel-scripts); for a field that can be written, only writing it counts.
      """;

  private ReferencePage() {}

  public static String write(Registry registry) {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (LuaApi.Section section : LuaApi.of(registry).sections()) {
      heading(
          page,
          section.name().isEmpty() ? "Globals" : section.name(),
          section.help(),
          "Name",
          "Type",
          "Meaning");
      for (ApiEntry entry : section.entries()) {
        boolean serial = entry.access() == Access.SHARED || entry.writeAccess() == Access.SHARED;
        boolean readOnly = entry.form() == ApiEntry.Form.FIELD && entry.writeAccess() == null;
        row(
            page,
            code(entry.usage()) + (serial ? " †" : ""),
            code(entry.type()),
            entry.help() + (readOnly ? " Read-only." : ""));
      }
    }
    registry.all().forEach(component -> describe(page, component.name() + " component", component));
    describe(page, "The lighting block", Lighting.TYPE.descriptor());
    return page.toString();
  }

  private static void describe(StringBuilder page, String title, Descriptor descriptor) {
    heading(page, title, descriptor.help(), "Field", "Value", "Default", "Meaning");
    fieldRows(page, "", descriptor);
  }

  /**
   * The fields of nested records follow their holder, as {@code limits.min} or {@code stops[].at}.
   */
  private static void fieldRows(StringBuilder page, String prefix, Descriptor descriptor) {
    for (Field field : descriptor.fields()) {
      String name = prefix + field.name();
      row(
          page,
          code(name),
          values(field.kind()),
          code(JsonWriter.inline(field.initial())),
          field.help() + whenShown(field));
      Kind kind = field.kind();
      while (kind instanceof Kind.ListOf(Kind item)) {
        name += "[]";
        kind = item;
      }
      if (kind instanceof Kind.Struct(Descriptor members)) {
        fieldRows(page, name + ".", members);
      }
    }
  }

  private static String whenShown(Field field) {
    return field.showIf().isEmpty()
        ? ""
        : field.showIf().stream()
            .map(ReferencePage::inWords)
            .collect(Collectors.joining(" and ", " Shown when ", "."));
  }

  private static String inWords(Condition condition) {
    return condition.fields().stream()
            .map(field -> code(field.name()))
            .collect(Collectors.joining(" or "))
        + (condition.negated() ? " is not " : " is ")
        + condition.values().stream()
            .map(value -> value.isEmpty() ? "empty" : code(value))
            .collect(Collectors.joining(" or "));
  }

  private static String values(Kind kind) {
    if (kind instanceof Kind.ListOf(Kind item)) {
      return "a list, each item " + values(item);
    }
    if (kind instanceof Kind.Reference reference) {
      return (reference.required() ? "a required reference" : "a reference")
          + " to a node"
          + (reference.part().isEmpty() ? "" : " with " + code(reference.part()));
    }
    if (!(kind instanceof Kind.Scalar(double min, double max, String unit, _))) {
      return kind.expected();
    }
    return kind.expected()
        + (Double.isFinite(min) ? " from " + Numbers.text(min) : "")
        + (Double.isFinite(max) ? " to " + Numbers.text(max) : "")
        + (unit.isEmpty() ? "" : " (" + unit + ")");
  }

  private static void heading(StringBuilder page, String title, String help, String... columns) {
    page.append("\n## ").append(title).append("\n\n").append(help).append("\n\n");
    row(page, columns);
    page.append("|---".repeat(columns.length)).append("|\n");
  }

  private static void row(StringBuilder page, String... cells) {
    page.append(
        Arrays.stream(cells)
            .map(cell -> cell.replace("|", "\\|"))
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String code(String text) {
    return text.isEmpty() ? "" : "`" + text + "`";
  }
}
