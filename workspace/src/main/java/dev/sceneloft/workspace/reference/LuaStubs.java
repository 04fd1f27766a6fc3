package dev.sceneloft.workspace.reference;

import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.script.ApiEntry;
import dev.sceneloft.runtime.script.LuaApi;
import java.util.stream.Collectors;

/** Definitions for the Lua language server, which give other editors completion and help. */
public final class LuaStubs {
  private static final String PRELUDE =
      """
      ---@meta
      -- Written by `sceneloft api --stubs`.

      ---@alias Place Vec3|Node|{x: number, y: number, z: number}
      ---@alias RefOptions {required: boolean}

      ---The node that this script is on.
      ---@type Node
      node = nil

      ---This attachment's values for the script's `defaults`.
      ---@type table<string, any>
      params = {}

      ---Game seconds; 0 in the first frame.
      ---@type number
      time = 0

      ---The seconds that this step covers.
      ---@type number
      dt = 0
      """;

  private LuaStubs() {}

  public static String write(Registry registry) {
    StringBuilder out = new StringBuilder(PRELUDE);
    for (LuaApi.Section section : LuaApi.of(registry).sections()) {
      if (!section.name().isEmpty()) {
        out.append("\n---%s\n---@class %s\n".formatted(section.help(), section.name()));
        section.entries().stream()
            .filter(entry -> entry.form() == ApiEntry.Form.FIELD)
            .forEach(entry -> field(out, entry.name(), entry.type(), entry.help()));
        out.append(section.isType() ? "local " : "").append(section.name()).append(" = {}\n");
      }
      section.entries().stream()
          .filter(entry -> entry.form() != ApiEntry.Form.FIELD)
          .forEach(entry -> function(out, entry));
    }
    for (Descriptor component : registry.all()) {
      out.append("\n---%s\n---@class %s\n".formatted(component.help(), component.name()));
      component
          .fields()
          .forEach(field -> field(out, field.name(), typeOf(field.kind()), field.help()));
    }
    return out.toString();
  }

  private static void field(StringBuilder out, String name, String type, String help) {
    out.append("---@field %s %s %s\n".formatted(name, type, help));
  }

  private static void function(StringBuilder out, ApiEntry entry) {
    out.append("\n---").append(entry.help()).append('\n');
    entry
        .parameters()
        .forEach(
            parameter -> out.append("---@param ").append(parameter.replace(":", "")).append('\n'));
    if (!entry.type().isEmpty()) {
      out.append("---@return ").append(entry.type()).append('\n');
    }
    out.append("function ")
        .append(entry.form() == ApiEntry.Form.METHOD ? entry.owner() : "")
        .append(entry.usage().replace("?", ""))
        .append(" end\n");
  }

  private static String typeOf(Kind kind) {
    return switch (kind) {
      case Kind.Scalar scalar -> scalar.integer() ? "integer" : "number";
      case Kind.Bool _ -> "boolean";
      case Kind.Text _, Kind.Asset _ -> "string";
      case Kind.Choice choice ->
          choice.options().stream()
              .map(option -> '"' + option + '"')
              .collect(Collectors.joining("|"));
      case Kind.Vector _, Kind.Color _ -> "Vec3";
      case Kind.Data _ -> "userdata|string|nil";
      case Kind.Reference reference ->
          switch (reference.target()) {
            case NODE -> "Node?";
            case SCRIPT -> "Script?";
            case COMPONENT -> reference.part() + "?";
          };
      case Kind.Struct(Descriptor members) ->
          members.fields().stream()
              .map(field -> field.name() + ": " + typeOf(field.kind()))
              .collect(Collectors.joining(", ", "{", "}"));
      case Kind.ListOf(Kind item) ->
          item instanceof Kind.Choice || item instanceof Kind.Reference
              ? "(" + typeOf(item) + ")[]"
              : typeOf(item) + "[]";
    };
  }
}
