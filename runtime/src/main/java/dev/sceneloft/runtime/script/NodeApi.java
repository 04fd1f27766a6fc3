package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;

/** A node handle's identity, place in the tree, and parts. */
final class NodeApi {
  private static final Kind TAGS = new Kind.ListOf(new Kind.Text());

  private NodeApi() {}

  static void declare(Members<NodeHandle> type) {
    declareIdentity(type);
    declareTags(type);
    declareTree(type);
    type.function(
        "getscript(kind: string): Script?",
        "Its first script of a kind.",
        Access.SHARED,
        (handle, arguments) -> ScriptHandle.of(handle.node, Project.stem(Args.text(arguments, 1))));
    type.function(
        "getcomponent(type: string): table?",
        "Its component of a type, with every field that the Inspector shows.",
        Access.LOCAL,
        (handle, arguments) -> ComponentHandle.of(handle.node, Args.text(arguments, 1)));
  }

  private static void declareIdentity(Members<NodeHandle> type) {
    type.field(
        "name: string",
        "Its name.",
        Access.SHARED,
        handle -> LuaValue.valueOf(handle.node.name()),
        (handle, value) -> handle.node.setName(LuaValues.text(value)));
    type.field(
        "id: integer",
        "A number that no other node of this game has had.",
        Access.LOCAL,
        handle -> LuaValue.valueOf(handle.node.id()));
    type.field(
        "uid: string",
        "Its `id` in the file that places it.",
        Access.LOCAL,
        handle -> LuaValue.valueOf(handle.node.uid()));
    type.field(
        "valid: boolean",
        "False from the frame after it is destroyed.",
        Access.LOCAL,
        handle -> LuaValue.valueOf(handle.node.isValid()));
    type.field(
        "state: string",
        "`root` in the stage, `global`, `ghost`, `cached` in limbo, or `destroy`.",
        Access.LOCAL,
        handle -> LuaValue.valueOf(handle.node.state().name().toLowerCase(Locale.ROOT)));
    type.field(
        "enabled: boolean",
        "Off stops the scripts of its subtree and hides it.",
        Access.SHARED,
        handle -> LuaValue.valueOf(handle.node.isEnabled()),
        (handle, value) -> handle.node.setEnabled(LuaValues.flag(value)));
    type.field(
        "visible: boolean",
        "Off hides its subtree.",
        Access.WRITES,
        handle -> LuaValue.valueOf(handle.node.data().isVisible()),
        (handle, value) -> handle.node.setVisible(LuaValues.flag(value)));
    type.field(
        "persistent: boolean",
        "Whether its subtree moves over to a new world root.",
        Access.SHARED,
        handle -> LuaValue.valueOf(handle.node.isPersistent()),
        (handle, value) -> handle.node.setPersistent(LuaValues.flag(value)));
    type.field(
        "layer: string",
        "One of the project's layers.",
        Access.SHARED,
        handle -> LuaValue.valueOf(handle.node.layer()),
        (handle, value) -> handle.node.setLayer(LuaValues.text(value)));
  }

  private static void declareTags(Members<NodeHandle> type) {
    type.field(
        "tags: string[]",
        "A copy of its tags. Assign a list to replace them.",
        Access.SHARED,
        handle -> LuaValues.list(handle.node.tags().stream().map(LuaValue::valueOf)),
        (handle, value) -> {
          Value tags = LuaValues.fromLua(value, TAGS);
          if (tags == null) {
            throw LuaValues.wrong("a list of strings", value);
          }
          handle.node.setTags(Value.textsOf(tags));
        });
    type.action(
        "addTag(tag: string)",
        "Adds a tag, unless it has it.",
        Access.SHARED,
        (handle, arguments) ->
            handle.node.setTags(
                Stream.concat(handle.node.tags().stream(), Stream.of(Args.text(arguments, 1)))
                    .toList()));
    type.action(
        "removeTag(tag: string)",
        "Removes a tag, if it has it.",
        Access.SHARED,
        (handle, arguments) ->
            handle.node.setTags(
                handle.node.tags().stream()
                    .filter(Predicate.not(Args.text(arguments, 1)::equals))
                    .toList()));
    type.function(
        "hasTag(tag: string): boolean",
        "Whether it has a tag.",
        Access.LOCAL,
        (handle, arguments) ->
            LuaValue.valueOf(handle.node.tags().contains(Args.text(arguments, 1))));
  }

  private static void declareTree(Members<NodeHandle> type) {
    type.field(
        "parent: Node?",
        "Its parent; nil for a root.",
        Access.SHARED,
        handle -> NodeHandle.orNil(handle.node.parent()));
    type.function(
        "getparent(): Node?",
        "The same as `parent`.",
        Access.SHARED,
        (handle, _) -> NodeHandle.orNil(handle.node.parent()));
    type.function(
        "children(): Node[]",
        "Its children, in order.",
        Access.SHARED,
        (handle, _) -> NodeHandle.list(handle.node.children().stream()));
    type.function(
        "getchild(name: string): Node?",
        "Its first child of a name.",
        Access.SHARED,
        (handle, arguments) -> {
          String name = Args.text(arguments, 1);
          return NodeHandle.orNil(
              handle.node.children().stream()
                  .filter(child -> child.name().equals(name))
                  .findFirst()
                  .orElse(null));
        });
    type.function(
        "find(query: string): Node?",
        "The first match below it. It does not look inside other prefab instances.",
        Access.SHARED,
        (handle, arguments) -> NodeHandle.orNil(handle.node.find(Args.text(arguments, 1))));
    type.function(
        "search(query: string): Node[]",
        "Every match below it, inside prefab instances too.",
        Access.SHARED,
        (handle, arguments) ->
            NodeHandle.list(handle.node.search(Args.text(arguments, 1)).stream()));
    type.function(
        "findUid(uid: string): Node?",
        "The node with a uid, within the nearest prefab instance or scene.",
        Access.SHARED,
        (handle, arguments) -> NodeHandle.orNil(handle.node.findUid(Args.text(arguments, 1))));
    type.action(
        "setParent(parent: Node?)",
        "Moves it under another node, or the world root for nil, and keeps its world pose. It also brings a node back from limbo.",
        Access.SHARED,
        (handle, arguments) ->
            handle.node.setParent(WorldApi.parentArgument(handle.node.world(), arguments, 1)));
    type.action(
        "cache()",
        "Puts its subtree into limbo: whole, but with no hooks, drawing or look-ups.",
        Access.SHARED,
        (handle, _) -> {
          if (handle.node.type() == Node.Type.WORLD_ROOT) {
            throw new BadInput("the world root cannot be cached");
          }
          handle.node.world().cacheNode(handle.node);
        });
    type.action(
        "makeGlobal()",
        "Makes its subtree a global tree: awake, outside the stage.",
        Access.SHARED,
        (handle, _) -> handle.node.world().makeGlobal(handle.node));
    type.action(
        "tickAfter(other: Node)",
        "From the next phase on, its scripts run after the other node's.",
        Access.SHARED,
        (handle, arguments) ->
            handle.node.world().registerDependency(NodeHandle.argument(arguments, 1), handle.node));
    type.action(
        "destroy()",
        "The same as `destroy(node)`.",
        Access.SHARED,
        (handle, _) -> handle.node.world().requestDestroy(handle.node));
  }
}
